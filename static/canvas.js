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
