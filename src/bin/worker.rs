fn main() {
    unscripted::start_worker();
}
