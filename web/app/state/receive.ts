import type { App } from "./app.ts";

const PICTURE_ENDING = /\.(png|jpe?g|webp|pdf)$/i;

export const RECEIVABLE = ".trammel,.json,.py,.glb,.step,.stp,.png,.jpg,.jpeg,.webp,.pdf";

/** Any kind of image counts, so that the reader of pictures can name a format that it lacks. */
const isPicture = ({ name, type }: File): boolean => type.startsWith("image/") || PICTURE_ENDING.test(name);

/** Files that were dropped or picked. Designs open first, so that the pictures go to the last one's conversation. */
export async function receive({ files, conversation }: App, received: File[]): Promise<void> {
  for (const file of received.filter((each) => !isPicture(each))) await files.open(file);
  const pictures = received.filter(isPicture);
  if (pictures.length > 0) await conversation.attach(pictures);
}
