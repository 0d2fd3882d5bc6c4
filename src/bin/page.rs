fn main() {
    unscripted::start_page();
}
