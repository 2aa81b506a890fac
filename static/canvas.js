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

// A picture file as grey bytes, upright and on white, with an address that shows the same pixels.
// A failure is returned as `problem`, since MicroPython can't catch what JavaScript throws.
export async function greyOf(file, longestSide, mostBytes, mostPixels) {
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
    const rgba = canvas.getContext("2d").getImageData(0, 0, width, height).data;
    const grey = new Uint8ClampedArray(width * height);
    for (let at = 0; at < grey.length; at++) {
      grey[at] = 0.299 * rgba[4 * at] + 0.587 * rgba[4 * at + 1] + 0.114 * rgba[4 * at + 2];
    }
    const preview = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg"));
    URL.revokeObjectURL(lastPreview);
    lastPreview = URL.createObjectURL(preview);
    return { problem: "", grey: new Blob([grey]), width, height, url: lastPreview };
  } catch {
    return { problem: "unreadable" };
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

let lastPreview = "";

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
    context.fillStyle = "#fff";
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.imageSmoothingQuality = "high";
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    source = canvas;
  }
  return source;
}
