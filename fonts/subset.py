#!/usr/bin/python3
"""Rebuilds data/ from the full typefaces. Needs fontTools.

    subset.py INTER_DIR BIZ_UD_GOTHIC_DIR SHIPPORI_MINCHO_EXTRABOLD_FILE

Debian has the first two as fonts-inter and fonts-morisawa-bizud-gothic. The
third is at https://github.com/fontdasu/ShipporiMincho.
"""

import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

PIECES = "歩兵香車桂馬銀将金角行飛王玉と杏圭全成龍竜一二三四五六七八九十三盤"
# Shogi's side marks are left to the Japanese face, where they match the kanji.
SIDE_MARKS = "▲△▼▽☗☖"
SIGNS = "←↑→↓↔⇧⌘⌥⏎✓✗…·•–—−‘’“”„‹›€™≈≠≤≥∞★☆"


def codes(text):
    return {ord(c) for c in text}


def shift_jis(codec, leads):
    """Returns the double-byte characters of codec that start with leads."""
    found = set()
    for lead in leads:
        for trail in range(0x40, 0xFD):
            try:
                found |= codes(bytes([lead, trail]).decode(codec))
            except UnicodeDecodeError:
                pass
    return found


def japanese(leads):
    # The two codecs map a few signs, such as the wave dash, differently.
    half_width_kana = set(range(0xFF61, 0xFFA0))
    both = shift_jis("cp932", leads) | shift_jis("shift_jis", leads)
    return both | half_width_kana | codes(SIDE_MARKS)


def use_tabular_digits(font):
    """Maps digits to their tabular forms, since x/image reads no GSUB table."""
    gsub = font["GSUB"].table
    tabular = {}
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for table in gsub.LookupList.Lookup[index].SubTable:
                    tabular.update(getattr(table, "ExtSubTable", table).mapping)
    for table in font["cmap"].tables:
        for digit in codes("0123456789") & table.cmap.keys():
            table.cmap[digit] = tabular.get(table.cmap[digit], table.cmap[digit])
    # In the heavier weights the tabular forms differ by a unit or two.
    digits = [font.getBestCmap()[digit] for digit in sorted(codes("0123456789"))]
    for name in digits:
        font["hmtx"][name] = (font["hmtx"][digits[0]][0], font["hmtx"][name][1])


def write(source, name, characters, latin=False):
    font = TTFont(source, recalcTimestamp=False)
    if latin:
        use_tabular_digits(font)
    options = subset.Options(
        layout_features=["kern"] if latin else [],
        hinting=False,
        notdef_outline=True,
        name_IDs=["*"],
    )
    options.drop_tables += ["GSUB", "vhea", "vmtx", "meta"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    font.flavor = None
    font.save(Path(__file__).parent / "data" / name)


def main(inter, biz, shippori):
    latin = set(range(0x20, 0x7F)) | set(range(0xA0, 0x250)) | codes(SIGNS)
    latin |= set(range(0x370, 0x460)) | set(range(0x1EA0, 0x1EFA))
    write(Path(inter, "Inter-Regular.otf"), "latin-regular.otf", latin, latin=True)
    write(Path(inter, "Inter-SemiBold.otf"), "latin-bold.otf", latin, latin=True)
    everything = [*range(0x81, 0xA0), *range(0xE0, 0xEF), *range(0xFA, 0xFD)]
    first_level = range(0x81, 0x99)
    write(Path(biz, "BIZUDPGothic-Regular.ttf"), "japanese-regular.ttf", japanese(everything))
    write(Path(biz, "BIZUDPGothic-Bold.ttf"), "japanese-bold.ttf", japanese(first_level))
    write(shippori, "carved.ttf", codes(PIECES))


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__)
    main(*sys.argv[1:])
