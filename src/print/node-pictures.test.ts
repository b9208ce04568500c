import sharp from "sharp";
import { expect, test } from "vitest";
import { differingShare } from "./fixtures/read-back.ts";
import { loadAsset } from "./node-assets.ts";
import { loadPicture } from "./node-pictures.ts";
import { toPng } from "./node-png.ts";
import { openPress } from "./press.ts";
import { picture } from "./tree.ts";

const svg = (body: string) =>
  Buffer.from(
    `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="200" height="200" viewBox="-5 -5 50 50">${body}</svg>`,
  );
const photo = () =>
  sharp({
    create: {
      width: 400,
      height: 200,
      channels: 3,
      background: "teal",
      noise: { type: "gaussian", mean: 128, sigma: 30 },
    },
  });

test.each([
  [
    '<g fill="red" transform="rotate(20 9 9)"><rect width="20" height="9" rx="3"/><circle cx="30" cy="9" r="20" style="fill:none;stroke:#00f;stroke-width:2"/></g><polygon points="0,20 9,40 20,22" opacity=".5"/>',
    true,
  ],
  [
    '<filter id="f"><feGaussianBlur stdDeviation="2"/></filter><rect width="30" height="30" filter="url(#f)"/>',
    false,
  ],
  ['<defs><style>.a{fill:red}</style></defs><rect class="a" width="30" height="30"/>', false],
])("SVG art looks as librsvg draws it, and stays vector where it can: %#", async (body, isVector) => {
  const art = await loadPicture(svg(body), "art.svg");
  expect("shapes" in art).toBe(isVector);
  const layout = await (
    await openPress(loadAsset)
  ).layOut(picture(art), { width: 200, height: 200, place: "" });
  expect(
    await differingShare(await toPng(layout, { dpi: 72 }), await sharp(svg(body)).png().toBuffer()),
  ).toBeLessThan(0.002);
});

test("a photograph is turned the way that its camera was held", async () => {
  const bytes = await photo().withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(await loadPicture(bytes, "a.jpg")).toMatchObject({ width: 200, height: 400 });
});

test("what is not a whole PNG, JPEG or SVG is refused by name", async () => {
  const png = await photo().png().toBuffer();
  await expect(loadPicture(png.subarray(0, png.length / 2), "a.png")).rejects.toThrow(
    "a.png: this is not a picture, or it is damaged",
  );
  await expect(loadPicture(Buffer.from("<svg"), "a.svg")).rejects.toThrow("a.svg: this is not a picture");
  await expect(loadPicture(await photo().webp().toBuffer(), "a.webp")).rejects.toThrow(
    "a.webp: this is a WEBP picture",
  );
});
