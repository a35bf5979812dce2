/** An address from which a downloaded script can be imported. */
export const scriptAddress = (source: ArrayBuffer) =>
  URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
