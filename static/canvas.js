// Pixels, which Python has no way to reach.

const PNG_SCALE = 2;

async function pngOf(svgAddress) {
  const image = new Image();
  image.src = svgAddress;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/png"));
}

let lastAddress = "";

export async function pngAddress(svgAddress) {
  URL.revokeObjectURL(lastAddress);
  return (lastAddress = URL.createObjectURL(await pngOf(svgAddress)));
}

// Whether the browser allowed it. Safari does only if the item is made before the picture is.
export async function copyPng(svgAddress) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "image/png": pngOf(svgAddress) })]);
    return true;
  } catch {
    return false;
  }
}

// A picture file, upright and opaque, as four bytes a pixel: red, green, blue and grey. With it
// comes an address that shows the same pixels.
// A failure is returned as `problem`, since MicroPython can't catch what JavaScript throws.
export async function pixelsOf(file, longestSide, mostBytes, mostPixels) {
  if (file.size > mostBytes) return { problem: "too_large" };
  const image = new Image();
  try {
    // Not `decode()`: loading alone tells the size, before the pixels take any memory.
    await new Promise((resolve, reject) => {
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) });
    });
    if (image.width * image.height > mostPixels) return { problem: "too_large" };
    const canvas = shrunk(image, longestSide);
    const { width, height } = canvas;
    const context = canvas.getContext("2d");
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = backdrop(context.getImageData(0, 0, width, height).data);
    context.fillRect(0, 0, width, height);
    const rgba = context.getImageData(0, 0, width, height).data;
    for (let at = 0; at < rgba.length; at += 4) rgba[at + 3] = greyAt(rgba, at);
    const preview = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
    URL.revokeObjectURL(lastPreview);
    lastPreview = URL.createObjectURL(preview);
    return { problem: "", pixels: new Blob([rgba]), width, height, url: lastPreview };
  } catch {
    return { problem: "unreadable" };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

let lastPreview = "";

// By brightness alone, pure blue is as dark as a dark theme's paper.
function greyAt(rgba, at) {
  const red = rgba[at];
  const green = rgba[at + 1];
  const blue = rgba[at + 2];
  return Math.max(0.299 * red + 0.587 * green + 0.114 * blue, Math.max(red, green, blue) >> 1);
}

const DARK_SHARE = 0.05;

// White, unless nearly all that is drawn is light.
function backdrop(rgba) {
  let drawn = 0;
  let dark = 0;
  for (let at = 0; at < rgba.length; at += 4) {
    if (rgba[at + 3] < 128) continue;
    drawn++;
    if (greyAt(rgba, at) < 128) dark++;
  }
  return dark < DARK_SHARE * drawn ? "#000" : "#fff";
}

// In two steps, as some browsers skip pixels when they shrink by more than half, and thin lines
// would break. A third step's canvas would be too large for iOS.
function shrunk(image, longestSide) {
  let source = image;
  for (const side of [2 * longestSide, longestSide]) {
    const scale = Math.min(1, side / Math.max(source.width, source.height));
    const canvas = document.createElement("canvas");
    canvas.width = Math.max(1, Math.round(source.width * scale));
    canvas.height = Math.max(1, Math.round(source.height * scale));
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    source = canvas;
  }
  return source;
}
