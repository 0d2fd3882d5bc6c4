use std::collections::BTreeSet;

use super::svg::{mirrored, plot};
use super::*;

const BLUE: &str = "#0072b2";
const CALM: Face = Face { pleasure: 0.0, anger: 0.0, fear: 0.0, sadness: 0.0 };
const FEATURES: [(&str, &str); 9] = [
    ("skin", "pale fair tan olive brown dark"),
    ("hair", "black brown auburn red blond grey white"),
    ("hairstyle", "short curly bob long bun braids ponytail bald"),
    ("beard", "none stubble moustache short long braided"),
    ("ears", "round pointed"),
    ("build", "medium slim broad stocky"),
    ("age", "adult young old"),
    ("hat", "none circlet helmet hood cap"),
    ("glasses", "none round square"),
];
const GESTURES: &str = "point shrug look_down nod shake_head raise_glass bang_table offer laugh \
    cross_arms lean_in hands_up wave sigh cry push cower comfort grab whisper stomp turn_away phone";
const BACKDROPS: &str = "plain room hall garden playground classroom corridor canteen gate \
    office bedroom landing parlour lobby taproom library kitchen yard cellar street lift phones";
const SHAPES: [&str; 3] = ["dish", "jug", "paper"];

fn looks(words: &[(&str, &str)]) -> Looks {
    words.iter().map(|&(k, v)| (k.into(), v.into())).collect()
}

fn posed(pose: Pose<'_>) -> String {
    figure(&Looks::new(), BLUE, CALM, pose)
}

fn gestures(sitting: bool) -> impl Iterator<Item = String> {
    let all = GESTURES.split(' ').map(Some).chain([None]);
    all.map(move |gesture| posed(Pose { sitting, gesture, ..Pose::default() }))
}

/// The values of one attribute, wherever it appears.
fn values<'a>(svg: &'a str, attribute: &str) -> Vec<&'a str> {
    let opening = format!(" {attribute}=\"");
    svg.split(&opening).skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[track_caller]
fn assert_distinct(pictures: impl IntoIterator<Item = String>) {
    let mut seen = BTreeSet::new();
    for (i, picture) in pictures.into_iter().enumerate() {
        assert!(seen.insert(picture), "picture {i} repeats an earlier one");
    }
}

#[track_caller]
fn assert_sound(svg: &str) {
    let mut open = Vec::new();
    for tag in svg.split('<').skip(1) {
        let name = tag.split([' ', '>']).next().unwrap();
        match name.strip_prefix('/') {
            Some(closed) => assert_eq!(open.pop(), Some(closed)),
            None if tag.ends_with("/>") => assert!(!open.is_empty()),
            None => open.push(name),
        }
    }
    assert!(svg.starts_with("<svg ") && open.is_empty());
    for banned in ["NaN", "inf", " id=", " style=", "url("] {
        assert!(!svg.contains(banned), "{banned} in {svg}");
    }
    for colour in [values(svg, "fill"), values(svg, "stroke")].concat() {
        assert!(colour == "none" || colour.len() == 7, "{colour}");
    }
}

#[test]
fn every_word_changes_the_portrait_and_the_figure() {
    for (feature, words) in FEATURES {
        let all = || words.split(' ').map(|word| looks(&[(feature, word)]));
        assert_distinct(all().map(|looks| portrait(&looks, BLUE, CALM)));
        assert_distinct(all().map(|looks| figure(&looks, BLUE, CALM, Pose::default())));
    }
}

#[test]
fn unknown_words_mean_the_first() {
    for (feature, words) in FEATURES {
        let draw = |word| portrait(&looks(&[(feature, word)]), BLUE, CALM);
        assert_eq!(draw("<b>"), draw(words.split(' ').next().unwrap()));
    }
    let juggling = Pose { gesture: Some("juggle"), ..Pose::default() };
    assert_eq!(posed(juggling), posed(Pose::default()));
    assert_eq!(backdrop("moon"), backdrop("plain"));
    assert_eq!(prop("sword", 1.0), prop("dish", 1.0));
}

#[test]
fn a_bad_colour_never_reaches_the_markup() {
    let draw = |colour| portrait(&Looks::new(), colour, CALM);
    for bad in ["", "red", "#+12345", "#ééé", "\"><b>"] {
        assert_eq!(draw(bad), draw("#555555"));
    }
    assert!(draw(BLUE).contains(BLUE));
}

#[test]
fn feelings_show_even_through_a_beard() {
    let feelings = [(-1.0, 0.0), (0.0, 0.0), (0.1, 0.0), (1.0, 0.0), (-1.0, 1.0), (1.0, 1.0)];
    for beard in ["none", "long"] {
        let who = looks(&[("beard", beard)]);
        assert_distinct(feelings.map(|(pleasure, anger)| portrait(&who, BLUE, Face { pleasure, anger, ..CALM })));
    }
}

#[test]
fn fear_and_sadness_show_by_degrees_on_every_skin() {
    let degrees = [0.1, 0.5, 1.0].into_iter();
    let faces = degrees.flat_map(|n| [Face { fear: n, ..CALM }, Face { sadness: n, ..CALM }]).chain([CALM]);
    for skin in FEATURES[0].1.split(' ') {
        let who = looks(&[("skin", skin), ("age", "young")]);
        assert_distinct(faces.clone().map(|face| portrait(&who, BLUE, face)));
    }
}

#[test]
fn only_deep_sadness_brings_tears() {
    let weeps = |sadness| portrait(&Looks::new(), BLUE, Face { sadness, ..CALM }).contains(&tears::WATER.to_string());
    assert_eq!([0.0, 0.5, 0.7, 1.0].map(weeps), [false, false, true, true]);
}

#[test]
fn feelings_set_the_posture() {
    let height = |face| {
        let stance = posture::Stance::new("", face::Expression::of(face), false, 100.0, 30.0);
        stance.stretch - stance.sink - stance.legs.crouch
    };
    assert!(height(Face { pleasure: 1.0, ..CALM }) > height(CALM) + 5.0);
    assert!(height(Face { fear: 1.0, ..CALM }) < height(CALM) - 20.0);
    assert!(height(Face { sadness: 1.0, ..CALM }) < height(CALM) - 20.0);
}

#[test]
fn children_stand_well_below_adults() {
    let height = |age, build| 390.0 - head_top(&looks(&[("age", age), ("build", build)]), false);
    for build in FEATURES[5].1.split(' ') {
        let share = height("young", build) / height("adult", "medium");
        assert!((0.65..0.8).contains(&share), "{build}: {share}");
    }
}

#[test]
fn a_teen_differs_from_a_child_only_when_standing() {
    let [child, teen] = ["young", "teen"].map(|age| looks(&[("age", age)]));
    let seated = |who| figure(who, BLUE, CALM, Pose { sitting: true, ..Pose::default() });
    assert_eq!(seated(&child), seated(&teen));
    assert_eq!(portrait(&child, BLUE, CALM), portrait(&teen, BLUE, CALM));
    assert!(head_top(&teen, false) < head_top(&child, false) - 50.0);
}

#[test]
fn only_a_standing_figure_has_legs_that_walk() {
    let walks = |sitting| posed(Pose { sitting, ..Pose::default() }).contains("art-front-leg");
    assert!(walks(false) && !walks(true));
}

#[test]
fn every_gesture_shows_without_its_animation() {
    for sitting in [false, true] {
        assert_distinct(gestures(sitting).map(|svg| [values(&svg, "d"), values(&svg, "transform")].concat().concat()));
    }
}

#[test]
fn every_part_of_a_pose_changes_the_figure() {
    let rest = Pose::default();
    let poses = [
        rest,
        Pose { sitting: true, ..rest },
        Pose { speaking: true, ..rest },
        Pose { facing: -1.0, ..rest },
        Pose { facing: 1.0, ..rest },
    ];
    assert_distinct(poses.map(posed));
}

#[test]
fn every_class_is_in_the_style_sheet() {
    let css = include_str!("../../../style/art.css");
    let speaker = posed(Pose { speaking: true, ..Pose::default() });
    for svg in gestures(false).chain([speaker]) {
        for class in values(&svg, "class").join(" ").split(' ') {
            assert!(css.contains(&format!(".{class}")), "{class}");
        }
    }
}

#[test]
fn scenery_differs_by_name_and_amount() {
    assert_distinct(BACKDROPS.split(' ').map(backdrop));
    assert_distinct(SHAPES.iter().flat_map(|shape| [0.0, 0.25, 0.5, 0.75, 1.0].map(|amount| prop(shape, amount))));
}

#[test]
fn scenery_and_gestures_are_sound() {
    let all = gestures(true).chain(gestures(false));
    for svg in all.chain(BACKDROPS.split(' ').map(backdrop)).chain([table()]) {
        assert_sound(&svg);
    }
}

#[test]
fn odd_numbers_are_harmless() {
    let odd = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -7.0, 1e300, 0.0];
    for pleasure in odd {
        for anger in odd {
            let pose = Pose { facing: anger, ..Pose::default() };
            assert_sound(&figure(&Looks::new(), BLUE, Face { pleasure, anger, ..CALM }, pose));
            assert_sound(&figure(&Looks::new(), BLUE, Face { fear: pleasure, sadness: anger, ..CALM }, pose));
        }
    }
    for shape in SHAPES {
        for amount in odd {
            assert_sound(&prop(shape, amount));
        }
    }
}

#[test]
fn portraits_stay_light_under_any_hat() {
    assert!(portrait(&Looks::new(), BLUE, CALM).matches("<path").count() <= 30);
    for hat in FEATURES[7].1.split(' ') {
        for hairstyle in FEATURES[2].1.split(' ') {
            let who = looks(&[("hat", hat), ("hairstyle", hairstyle), ("beard", "braided")]);
            let svg = portrait(&who, BLUE, CALM);
            assert_sound(&svg);
            assert!(svg.matches("<path").count() <= 36, "{hat}, {hairstyle}");
        }
    }
}

#[test]
fn heads_stay_between_the_top_of_the_box_and_the_table() {
    for build in FEATURES[5].1.split(' ') {
        for age in FEATURES[6].1.split(' ').chain(["teen"]) {
            let who = looks(&[("build", build), ("age", age), ("hairstyle", "bun")]);
            let (standing, sitting) = (head_top(&who, false), head_top(&who, true));
            assert!(0.0 <= standing && (standing < sitting || age == "young"), "{build}, {age}");
            assert!(sitting < TABLE_TOP - 180.0, "{build}, {age}");
        }
    }
    let top = |build| head_top(&looks(&[("build", build)]), false);
    assert!(top("stocky") > top("medium") + 30.0);
}

#[test]
fn paths_are_plotted_and_reflected() {
    assert_eq!(plot("M# #Z", &[1.0, -2.456]), "M1 -2.46Z");
    assert_eq!(mirrored("M1 -2Q-3.5 4 5 6Z"), "M-1 -2Q3.5 4 -5 6Z");
}
