// A button that saves a picture as SVG or PNG.
import { useState } from "preact/hooks";
import { Button } from "./controls";
import { download } from "./files";
import { useStaticData } from "./staticData";

// Wide enough for a slide, and for 200 dots an inch across A4.
const PNG_WIDTH = 2400;
const SVG = "image/svg+xml";

interface SavePictureProps {
  /** The file's name, without its suffix. */
  name: string;
  look?: "tool" | "icon";
  /** SVG text with a width and a height; nothing if it cannot be had. */
  draw: () => Promise<string | undefined> | string;
}

export function SavePicture({ name, look = "tool", draw }: SavePictureProps) {
  const { t } = useStaticData();
  const [isOpen, setOpen] = useState(false);

  async function save(format: string) {
    setOpen(false);
    const svg = await draw();
    const content = svg && (format === "svg" ? svg : await asPng(svg));
    if (content) download(`${name}.${format}`, content, format === "svg" ? SVG : "image/png");
  }

  return (
    <div class="fg-save-picture">
      <Button
        action="save-picture"
        look={look}
        icon="download"
        label={t("save_picture")}
        aria-expanded={isOpen}
        data-home
        onPress={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div class="fg-segmented">
          {["png", "svg"].map((format) => (
            <Button
              key={format}
              action={`save-${format}`}
              label={format.toUpperCase()}
              onPress={() => save(format)}
            />
          ))}
        </div>
      )}
    </div>
  );
}

async function asPng(svg: string) {
  const image = new Image();
  image.src = `data:${SVG},${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  const scale = PNG_WIDTH / Math.max(image.width, image.height);
  canvas.width = image.width * scale;
  canvas.height = image.height * scale;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
}
