"""A picture opens as the maze that was drawn, or is refused with the cause."""

import io
import random
import struct
import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps, PngImagePlugin

from mousegame import LevelError, generate, load
from mousegame.formats import parse
from mousegame.library.survey import survey

WALLS = np.pad(generate(13, 17, "prim", seed=2).walls, 1, constant_values=True)
MOUSE, CHEESES = (3, 5), ((1, 15), (13, 1))


def scaled(wall, cell=None, walls=WALLS):
    heights, widths = (np.resize([wall, cell or wall], side) for side in walls.shape)
    return Image.fromarray(~walls.repeat(heights, axis=0).repeat(widths, axis=1)).convert("RGB")


def ruled(pitch, width, margin):
    """As a program draws it: a line from post to post for each wall."""
    image = Image.new("RGB", [int(side // 2 * pitch) + 2 * margin + 1 for side in WALLS.shape[::-1]], "white")
    for row, col in np.argwhere(WALLS):
        if row % 2 != col % 2:
            ends = col // 2, row // 2, (col + 1) // 2, (row + 1) // 2
            ImageDraw.Draw(image).line([int(margin + end * pitch) for end in ends], "black", width)
    return image


def smoothed(pitch, width, faint=()):
    """Ruled with anti-aliasing. The `faint` walls are a mid grey."""
    image = Image.new("L", [4 * int(side // 2 * pitch + 20) for side in WALLS.shape[::-1]], 255)
    for row, col in [*faint, *np.argwhere(WALLS).tolist()]:
        if row % 2 != col % 2:
            ends = zip((col // 2, row // 2, (col + 1) // 2, (row + 1) // 2), (-2, -2, 2, 2), strict=True)
            box = [round(40 + 4 * end * pitch + way * width) - (way > 0) for end, way in ends]
            ImageDraw.Draw(image).rectangle(box, 140 * ((row, col) in faint))
    return image.reduce(4)


def painted(image, *shapes):
    for box, colour in shapes:
        ImageDraw.Draw(image).rectangle(box, colour)
    return image


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def transparent(image):
    return Image.merge("LA", [Image.new("L", image.size), ImageOps.invert(image.convert("L"))])


SHARP = {
    **{f"{side} pixels a tile": scaled(side) for side in (1, 2, 3, 17)},
    **{f"mode {mode}": scaled(3).convert(mode) for mode in ("1", "L", "P", "RGBA")},
    "16 bits": Image.fromarray(np.where(WALLS, 9000, 60000).astype(np.uint16)),
    "transparent floor": transparent(scaled(4)),
    "navy on cream": ImageOps.colorize(scaled(5).convert("L"), "navy", "#faf0c8"),
    "once a JPEG": Image.open(io.BytesIO(saved(scaled(8), "JPEG"))),
    "on a larger canvas": ImageOps.expand(scaled(6), (0, 0, 41, 7), "white"),
    "tall tiles": scaled(4).resize((4 * 19, 8 * 15), Image.Resampling.NEAREST),
    **{f"thin walls {wall}, {cell}": scaled(wall, cell) for wall, cell in ((1, 2), (2, 14), (3, 5))},
    **{f"smoothed {how}": smoothed(*how) for how in ((17.3, 2.1), (22.7, 3.3), (20, 3))},
    **{f"ruled {how}": ruled(*how) for how in ((20, 1, 0), (20, 3, 0), (20, 2, 10), (17.4, 2, 8))},
}


@pytest.mark.parametrize("name", SHARP)
def test_a_sharp_picture_is_its_maze(name):
    assert np.array_equal(parse(saved(SHARP[name])).level.walls, WALLS)


@pytest.mark.parametrize("algorithm", ["backtracker", "rooms", "scatter"])
@pytest.mark.parametrize(("size", "side"), [(5, 1), (21, 1), (75, 1), (21, 6)])
def test_a_maze_with_no_outer_wall(algorithm, size, side):
    walls = generate(size, size, algorithm, seed=3).walls
    assert np.array_equal(parse(saved(scaled(side, walls=walls))).level.walls, walls)


@pytest.mark.parametrize(("wall", "cell", "reach"), [(8, 8, 4), (8, 8, 2), (2, 14, 3), (2, 14, 7)])
def test_green_is_the_mouse_and_red_a_cheese(wall, cell, reach):
    def blob(tile):
        y, x = ((place // 2) * (wall + cell) + wall + cell // 2 for place in tile)
        return x - reach, y - reach, x + reach - 1, y + reach - 1

    shapes = zip(map(blob, (MOUSE, *CHEESES)), ["#22b14c", "#ed1c24", "darkred"], strict=True)
    reading = parse(saved(painted(scaled(wall, cell), *shapes)))
    assert (reading.level.mouse, reading.level.cheeses, reading.notes) == (MOUSE, CHEESES, [])
    assert np.array_equal(reading.level.walls, WALLS)


def test_a_dot_with_a_smoothed_rim_is_a_marker():
    image = scaled(48)
    ImageDraw.Draw(image).ellipse((246, 150, 282, 186), "green")
    assert parse(saved(image.reduce(4))).level.mouse == MOUSE


@pytest.mark.parametrize(("wall", "cell"), [(8, 8), (2, 14)])
def test_the_margin_is_no_floor_however_many_doors_there_are(wall, cell):
    walls = WALLS.copy()
    walls[0, 1] = walls[3, 0] = walls[-1, 5] = walls[7, -1] = False
    image = ImageOps.expand(scaled(wall, cell, walls), 16, "white")
    assert np.array_equal(parse(saved(image), {"mouse": "1,2", "cheese": "border"}).level.walls, walls)


@pytest.mark.parametrize(
    ("orientation", "stored"), [(3, np.rot90(WALLS, 2)), (6, np.rot90(WALLS)), (2, WALLS[:, ::-1])]
)
def test_a_picture_is_turned_as_its_exif_data_says(orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    assert np.array_equal(parse(saved(scaled(3, walls=stored), exif=exif)).level.walls, WALLS)


def test_damaged_exif_data_is_ignored():
    assert np.array_equal(parse(saved(scaled(3), exif=b"Exif\0\0rubbish")).level.walls, WALLS)


@pytest.mark.parametrize(("colour_type", "channels"), [(0, 1), (2, 3)])
def test_a_transparent_shade_of_16_bits_is_floor(colour_type, channels):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    samples = np.where(WALLS, 0x2001, 0x1234).repeat(channels, axis=1).astype(">u2")
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", *WALLS.shape[::-1], 16, colour_type, 0, 0, 0),
        b"tRNS": b"\x12\x34" * channels,
        b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in samples)),
        b"IEND": b"",
    }
    data = b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks.items())
    assert np.array_equal(parse(data).level.walls, WALLS)


def test_much_text_in_a_picture_does_not_damage_it():
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", "a" * 2**21, zip=True)
    text.add_itxt("XML:com.adobe.xmp", "b" * 2**21, zip=True)
    assert np.array_equal(parse(saved(scaled(3), pnginfo=text)).level.walls, WALLS)


def test_two_green_tiles_can_be_corrected_by_placing_the_mouse():
    data = saved(painted(scaled(8), (tile_box(MOUSE), "green"), (tile_box(CHEESES[0]), "green")))
    assert parse(data, survey(data, {}).guesses[0]).level.mouse == CHEESES[0]


def test_flags_place_the_ends():
    assert parse(saved(scaled(2)), {"mouse": "4,6"}).level.mouse == MOUSE


BLURRED = scaled(10).filter(ImageFilter.GaussianBlur(2))
NOISE = np.random.default_rng(1).integers(0, 256, (90, 90, 3), np.uint8)
DOORWAY = next((row, col) for row, col in np.argwhere(~WALLS).tolist() if row % 2 != col % 2)
UNREADABLE = {
    "light walls": (ImageOps.invert(scaled(8)), "invert"),
    "light walls in a dark margin": (ImageOps.invert(ImageOps.expand(scaled(1), 2, "white")), "invert"),
    "thin light walls": (ImageOps.invert(ruled(20, 2, 10)), "invert"),
    "a grey line among smoothed walls": (smoothed(22.7, 3.3, [DOORWAY]), "plain colours"),
    "blurred thin walls": (scaled(2, 14).filter(ImageFilter.GaussianBlur(1)), "blurred"),
    "a photograph": (Image.fromarray(NOISE), "photograph"),
    "a blurred scan": (BLURRED, "blurred"),
    "a scan in black and white": (BLURRED.convert("L").point(lambda grey: 255 * (grey > 128)), "grid"),
    "dithered": (Image.radial_gradient("L").convert("1"), "grid"),
    "askew": (scaled(2, 14).rotate(3, fillcolor="white", expand=True), "grid"),
    "resized": (scaled(10).resize((139, 110), Image.Resampling.NEAREST), "grid"),
    "a stray dot": (painted(scaled(10), ((14, 14, 14, 14), "black")), "grid"),
    "a blue route": (painted(scaled(10), ((10, 10, 19, 19), "blue")), "#0000ff"),
    "a red route": (ImageOps.colorize(scaled(3).convert("L"), "black", "red"), "red means cheese"),
    "two mice": (painted(scaled(1), ((1, 1, 1, 1), "lime"), ((5, 3, 5, 3), "lime")), "one mouse"),
    "blank": (Image.new("L", (9, 9), 255), "no dark walls"),
    "too many tiles": (scaled(1, walls=np.resize([True, False, False], (3, 2050))), "2,048"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_any_other_picture_is_refused_with_the_cause(name):
    image, cause = UNREADABLE[name]
    with pytest.raises(LevelError, match=cause):
        parse(saved(image))


@pytest.mark.parametrize("size", [(8000, 5001), (60_000, 60_000)])
def test_the_pixel_limit_is_read_from_the_header(size):
    data = saved(scaled(1), "BMP")
    with pytest.raises(LevelError, match="40,000,000"):
        parse(data[:18] + struct.pack("<II", *size) + data[26:])


def test_a_cut_file_and_a_jpeg_are_called_what_they_are():
    for data, cause in ((saved(scaled(9))[:150], "damaged"), (saved(scaled(9), "JPEG"), "JPEG")):
        with pytest.raises(LevelError, match=cause):
            parse(data)


def test_an_exported_picture_is_its_level_and_is_never_read_by_its_pixels(run):
    assert run("export", "first-crumb", "-o", "art.png").status == 0
    assert (
        run("convert", "art.png", "--to", "picture").out
        == run("convert", "first-crumb", "--to", "picture").out
    )
    with Image.open("art.png") as image:
        image.save("stripped.png")
    assert "the level is not inside it" in run("solve", "stripped.png").err


def resaved(data, change):
    """As a paint program does that keeps a picture's text."""
    with Image.open(io.BytesIO(data)) as image:
        texts = PngImagePlugin.PngInfo()
        for key, value in image.text.items():
            texts.add_text(key, value)
        return saved(change(image), pnginfo=texts)


def test_an_exported_picture_is_its_level_only_while_its_pixels_are_unchanged(run):
    run("export", "first-crumb", "-o", "art.png")
    data = Path("art.png").read_bytes()
    assert parse(resaved(data, lambda image: image.convert("RGBA"))).level == parse(data).level
    with pytest.raises(LevelError, match="has been changed"):
        parse(resaved(data, lambda image: painted(image, ((99, 99, 99, 99), "blue"))))
    assert np.array_equal(parse(resaved(data, lambda image: scaled(4))).level.walls, WALLS)


def test_a_picture_that_version_1_2_exported_still_opens():
    level = load(Path(__file__).with_name("exported-1.2.png"))
    assert level == parse(b"M~.\n.#C\nname: Kept\norder: RDUL\ncarry: 1\n").level


@pytest.mark.parametrize("form", ["BMP", "GIF"])
@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_a_bmp_or_a_gif_reads_like_a_png(form, mode):
    image = painted(scaled(8), (tile_box(MOUSE), "lime"), (tile_box(CHEESES[0]), "red")).convert(mode)
    reading = parse(saved(image, form))
    assert (reading.level, reading.form) == (parse(saved(image)).level, form)


@pytest.mark.parametrize("form", ["PNG", "BMP", "GIF"])
def test_a_damaged_picture_gives_a_level_or_a_level_error(form):
    whole, dice = saved(scaled(2).convert("P"), form), random.Random(form)
    for _ in range(150):
        place = dice.choice([dice.randrange(6, 60), dice.randrange(len(whole))])
        with suppress(LevelError):
            parse(whole[:place] + dice.randbytes(1) + whole[place + dice.choice([1, 1, 9999]) :])


def test_an_animation_is_not_read_by_its_first_frame():
    with pytest.raises(LevelError, match="animation"):
        parse(saved(scaled(4), "GIF", save_all=True, append_images=[scaled(4, walls=~WALLS)]))


@pytest.mark.parametrize("spill", [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 2), (1, 1, 1, 1)])
@pytest.mark.parametrize("walls", [WALLS, np.pad(np.zeros((7, 9), dtype=bool), 1, constant_values=True)])
def test_paint_that_spills_from_a_marker_changes_nothing(spill, walls):
    def with_markers(spill):
        boxes = [
            np.add(tile_box(tile, 12), np.multiply(spill, (-1, -1, 1, 1))).tolist()
            for tile in [(1, 1), (3, 5)]
        ]
        return saved(painted(scaled(12, walls=walls), *zip(boxes, ["green", "red"], strict=True)))

    assert parse(with_markers(spill)).level == parse(with_markers((0, 0, 0, 0))).level


def test_a_dot_beside_a_painted_tile_is_a_cheese_of_its_own():
    image = painted(scaled(12, walls=ROOM), (tile_box((2, 2), 12), "red"), ((41, 29, 42, 30), "red"))
    assert parse(saved(image)).level.cheeses == ((2, 2), (2, 3))


def test_a_blue_marker_gets_the_blame_even_if_it_has_more_pixels_than_the_walls():
    image = painted(
        scaled(1, 80, WALLS[:5, :5] | np.pad(np.zeros((3, 3), bool), 1, constant_values=True)),
        ((2, 2, 78, 78), "blue"),
    )
    with pytest.raises(LevelError, match="#0000ff"):
        parse(saved(image))


def tile_box(tile, side=8):
    return tile[1] * side, tile[0] * side, (tile[1] + 1) * side - 1, (tile[0] + 1) * side - 1


ROOM = np.pad(np.zeros((7, 9), dtype=bool), 1, constant_values=True)


@pytest.mark.parametrize("tiles", [[(2, 2), (2, 3), (2, 4)], [(2, 2), (3, 2), (3, 3), (4, 3)]])
def test_a_short_red_line_is_not_taken_for_cheeses(tiles):
    image = painted(scaled(8, walls=ROOM), *((tile_box(tile), "red") for tile in tiles))
    with pytest.raises(LevelError, match="drawn route"):
        parse(saved(image))


@pytest.mark.parametrize("tiles", [[(2, 2), (2, 3), (5, 5), (6, 5)], [(2, 2), (2, 3), (3, 2), (3, 3)]])
def test_pairs_and_blocks_of_red_are_cheeses(tiles):
    image = painted(scaled(8, walls=ROOM), *((tile_box(tile), "red") for tile in tiles))
    assert list(parse(saved(image)).level.cheeses) == tiles


@pytest.mark.parametrize(("wall", "cell"), [(8, 8), (2, 14)])
def test_markers_beside_the_doors_do_not_send_the_mouse_round_the_outside(wall, cell):
    walls = WALLS.copy()
    walls[0, 1] = walls[-1, -2] = False
    image = ImageOps.expand(scaled(wall, cell, walls), 16, "white")
    right, bottom = image.size
    painted(image, ((24, 8, 31, 15), "green"), ((right - 32, bottom - 16, right - 25, bottom - 9), "red"))
    with pytest.raises(LevelError, match="outside the outer wall"):
        parse(saved(image))


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_a_corridor_along_the_edge_of_a_frameless_maze_is_no_margin(algorithm):
    for seed in range(60):
        walls = generate(7, 7, algorithm, seed).walls
        assert np.array_equal(parse(saved(scaled(8, walls=walls))).level.walls, walls)


def test_a_margin_as_wide_as_a_corridor_is_still_a_margin():
    assert np.array_equal(parse(saved(ImageOps.expand(scaled(8), 8, "white"))).level.walls, WALLS)
