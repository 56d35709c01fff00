import type { Picture } from "../formats/picture.ts";

/** The PNG that a model is given for an attachment. The drawing code is loaded only when one is asked for. */
export async function attachmentImage(picture: Picture): Promise<Buffer> {
  const { drawPicture } = await import("../simulator/pictures/draw-picture.ts");
  return drawPicture(picture);
}
