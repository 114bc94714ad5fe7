import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Picture } from "../../pictures/index.ts";
import { useImageUrl } from "../drawings/hooks.ts";
import { Dialog } from "./controls.tsx";

interface Props {
  picture: Pick<Picture, "type" | "bytes">;
  label: string;
}

/** A small picture, which opens large. */
export function PictureView({ picture: { bytes, type }, label }: Props): JSX.Element {
  const [large, setLarge] = useState(false);
  const source = useImageUrl(bytes, type);
  return (
    <>
      <button type="button" class="picture" title={label} onClick={() => setLarge(true)}>
        <img src={source} alt={label} />
      </button>
      {large && (
        <Dialog title={label} onCancel={() => setLarge(false)}>
          <img class="enlarged" src={source} alt="" />
        </Dialog>
      )}
    </>
  );
}
