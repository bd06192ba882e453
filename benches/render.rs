//! The time and size of pictures, each beside a baseline measured in the same run.
//!
//! - A board: the same pixels as an RGB PNG with `image`'s defaults. The baseline only encodes,
//!   while Damka's figure includes the drawing.
//! - A replay: the same animation with every frame stored whole, made from the finished GIF.

use std::hint::black_box;
use std::io::Cursor;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use damka::render::{Frame, Theme, Trail, replay};
use damka::rules::{Line, Side, Variant};
use image::{ImageFormat, RgbImage};

/// The first seeded random game that lasts 100 plies.
fn game(variant: Variant) -> Line {
    let play = |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut line = Line::new(variant.start());
        for _ in 0..100 {
            line.push(random.choice(line.position().legal_moves())?)
                .ok()?;
        }
        Some(line)
    };
    (0..).find_map(play).expect("some game lasts")
}

/// Of the game's frames, each with two trails, the one with the largest picture.
fn busiest_frame(line: &Line) -> Frame {
    let trail = |ply: usize| Trail::new(&line.positions()[ply], line.moves()[ply]);
    let frames = (2..=line.len()).map(|ply| {
        let mut frame = Frame::new(line.positions()[ply]);
        frame.trails = vec![trail(ply - 2), trail(ply - 1)];
        frame
    });
    frames
        .max_by_key(|frame| frame.png().len())
        .expect("the game has moves")
}

fn rgb_png(pixels: &RgbImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    pixels.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Encodes the animation again, with the whole screen in each frame.
fn whole_frames(gif: &[u8]) -> Vec<u8> {
    let mut decoder = gif::DecodeOptions::new().read_info(gif).unwrap();
    let (width, height) = (decoder.width(), decoder.height());
    let palette = decoder.global_palette().unwrap();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, palette).unwrap();
    let mut screen = vec![0; usize::from(width) * usize::from(height)];
    while let Some(patch) = decoder.read_next_frame().unwrap() {
        let rows = screen.chunks_mut(width.into()).skip(patch.top.into());
        for (row, changes) in rows.zip(patch.buffer.chunks(patch.width.into())) {
            for (pixel, &index) in row[patch.left.into()..].iter_mut().zip(changes) {
                if Some(index) != patch.transparent {
                    *pixel = index;
                }
            }
        }
        let buffer = screen.as_slice().into();
        encoder
            .write_frame(&gif::Frame {
                width,
                height,
                buffer,
                delay: patch.delay,
                ..Default::default()
            })
            .unwrap();
    }
    encoder.into_inner().unwrap()
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    damka: impl Fn() -> Vec<u8>,
    baseline: impl Fn() -> Vec<u8>,
) {
    let (ours, theirs) = (damka().len(), baseline().len());
    let ratio = theirs as f64 / ours as f64;
    println!("{name}: {ours} bytes; the baseline is {theirs} bytes, {ratio:.1} times as large");
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2));
    group.bench_function("damka", |bencher| bencher.iter(&damka));
    group.bench_function("baseline", |bencher| bencher.iter(&baseline));
    group.finish();
}

fn boards(criterion: &mut Criterion) {
    for variant in Variant::MAIN {
        let frame = busiest_frame(&game(variant));
        let pixels = image::load_from_memory(&frame.png()).unwrap().into_rgb8();
        let name = format!("board/{variant}");
        compare(
            criterion,
            &name,
            || black_box(&frame).png(),
            || rgb_png(black_box(&pixels)),
        );
    }
}

fn replays(criterion: &mut Criterion) {
    let line = game(Variant::International);
    let damka = || replay(black_box(&line), Side::White, Theme::Wood);
    let gif = damka();
    compare(criterion, "replay/international", damka, || {
        whole_frames(black_box(&gif))
    });
}

criterion_group!(benches, boards, replays);
criterion_main!(benches);
