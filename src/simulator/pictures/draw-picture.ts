import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import type { Picture } from "../../formats/picture.ts";
import { pictureSvg } from "./picture-svg.ts";

const FONT_FILES = ["DejaVuSansMono", "DejaVuSansMono-Bold"].map(
  (name) => `dejavu-fonts-ttf/ttf/${name}.ttf`,
);
const CACHED_PICTURES = 64;

type Renderer = (svg: string) => Buffer;

/** Files are found by package name, so that this works from the source and from the bundle alike. */
function readPackaged(specifier: string): Promise<Buffer> {
  return readFile(createRequire(import.meta.url).resolve(specifier));
}

async function loadRenderer(): Promise<Renderer> {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  const fontBuffers = await Promise.all(FONT_FILES.map(readPackaged));
  await initWasm(await readPackaged("@resvg/resvg-wasm/index_bg.wasm")).catch((error: unknown) => {
    // The program that embeds us may use resvg too, and it can be started only once.
    if (!String(error).includes("Already initialized")) throw error;
  });
  return (svg) => {
    const resvg = new Resvg(svg, { font: { fontBuffers, defaultFontFamily: "DejaVu Sans Mono" } });
    const image = resvg.render();
    const png = Buffer.from(image.asPng());
    image.free();
    resvg.free();
    return png;
  };
}

let renderer: Promise<Renderer> | undefined;
/** In order of use, the stalest first. */
const drawn = new Map<string, Buffer>();

/** Draws a picture as a PNG. The same picture always gives the same bytes. */
export async function drawPicture(picture: Picture): Promise<Buffer> {
  renderer ??= loadRenderer();
  const render = await renderer;
  const svg = pictureSvg(picture);
  const png = drawn.get(svg) ?? render(svg);
  drawn.delete(svg);
  drawn.set(svg, png);
  const [stalest] = drawn.keys();
  if (stalest && drawn.size > CACHED_PICTURES) drawn.delete(stalest);
  return Buffer.from(png);
}
