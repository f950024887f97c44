export interface TextPart {
  type: "text";
  text: string;
}

/** An image named by its content hash. Core builds prompts from these, since it cannot load bytes. */
export interface ImageRef {
  type: "image";
  hash: string;
}

export interface ImageData {
  type: "image";
  mediaType: "image/png" | "image/jpeg";
  base64: string;
}

export interface Message<Image = ImageRef> {
  role: "user" | "assistant";
  parts: (TextPart | Image)[];
}

export interface Prompt<Image = ImageRef> {
  system: string | null;
  messages: Message<Image>[];
}

export function text(value: string): TextPart {
  return { type: "text", text: value };
}

/** Joins neighbouring text parts with a blank line, so that a message with no image is one plain string. */
export function joinText<Image extends { type: "image" }>(parts: (TextPart | Image)[]): (TextPart | Image)[] {
  const joined: (TextPart | Image)[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (part.type === "text" && part.text === "") continue;
    if (part.type === "text" && last?.type === "text")
      joined[joined.length - 1] = text(`${last.text}\n\n${part.text}`);
    else joined.push(part);
  }
  return joined;
}
