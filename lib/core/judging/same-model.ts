/** Words for how a model is served or packaged, not for which model it is. */
const PACKAGING =
  /^(?:latest|preview|exp|instruct|chat|it|hf|thinking|free|online|awq|gptq|gguf|mlx|(?:fp|bf|int)\d+|q\d)$/;

function modelKey(name: string): string {
  return (name.toLowerCase().split("/").at(-1) ?? "")
    .replace(/^(?:[a-z]+\.)+(?=[a-z])/, "")
    .replace(/-v\d+:\d+$/, "")
    .replace(/[-@_](?:20\d\d-?\d\d-?\d\d|\d\d-\d\d|\d{3,4})(?=$|[-:])/g, "")
    .split(/[^\p{L}\p{N}]+/u)
    .filter((word) => !PACKAGING.test(word))
    .join("");
}

/** Whether two model ids differ only by host, date or packaging. A judge tends to favour its own answers. */
export function looksLikeSameModel(a: string, b: string): boolean {
  return a === b || (modelKey(a) !== "" && modelKey(a) === modelKey(b));
}
