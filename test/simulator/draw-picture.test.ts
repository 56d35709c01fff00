import { describe, expect, it } from "vitest";
import { Picture } from "../../src/formats/picture.ts";
import { drawPicture } from "../../src/simulator/pictures/draw-picture.ts";
import { pictureSvg } from "../../src/simulator/pictures/picture-svg.ts";

describe.each(Picture.shape.kind.options)("a %s", (kind) => {
  it("is a PNG whose pixels follow its text", async () => {
    const draw = (total: string) =>
      drawPicture({ kind, title: "A & B <\0\ud800>", lines: [["Total", total]] });
    const png = await draw("$12.00");
    expect(png.subarray(1, 4).toString()).toBe("PNG");
    expect(png.equals(await draw("$13.00"))).toBe(false);
  });

  it("keeps every character of the largest picture on the page", () => {
    const svg = pictureSvg({
      kind,
      title: "T".repeat(80),
      lines: Array.from({ length: 40 }, (_, row) =>
        row % 2 ? "W".repeat(200) : ["L".repeat(80), "VV ".repeat(40)],
      ),
      series: Array.from({ length: 14 }, (_, row) => ({
        label: "S".repeat(20),
        value: (row - 7) * 1234567.5,
      })),
    });
    const [width = 0, height = 0] = (/width="(\d+)" height="(\d+)"/.exec(svg) ?? []).slice(1).map(Number);
    const texts = [
      ...svg.matchAll(/<text x="(.+?)" y="(.+?)" font-size="(\d+)".*?text-anchor="(\w+)".*?>(.*)<\/text>/g),
    ];
    for (const [, x, y, size, anchor, text = ""] of texts) {
      // A glyph of DejaVu Sans Mono is 1233 units wide, in an em of 2048.
      const length = (text.length * Number(size) * 1233) / 2048;
      const left = Number(x) - length * (anchor === "end" ? 1 : anchor === "middle" ? 0.5 : 0);
      expect([left >= 0, left + length <= width, Number(y) < height]).toEqual([true, true, true]);
    }
    const all = texts.map((match) => match[5]).join("|");
    expect([..."TWLVS"].map((letter) => all.split(letter).length - 1)).toEqual([80, 4000, 1600, 1600, 280]);
    expect(all).toContain("|-8641972.5|");
    expect(all).toContain("synthetic");
  });
});

it("gives the same bytes again after a caller has overwritten its copy", async () => {
  const picture: Picture = { kind: "chart", title: "Flat", lines: [], series: [{ label: "May", value: 0 }] };
  const first = await drawPicture(picture);
  const bytes = first.toString("base64");
  first.fill(0);
  expect((await drawPicture(picture)).toString("base64")).toBe(bytes);
});
