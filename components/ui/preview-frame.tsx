import type { ReactElement, ReactNode } from "react";

export const PREVIEW_SIZE = { width: 1200, height: 630 };

const [PAPER, INK, MUTED, ACCENT, TRACK] = ["#f8f7f3", "#171d20", "#566065", "#0b6468", "#e6e4dc"];
export const PREVIEW_COLOURS = { MUTED, ACCENT, TRACK };

/** The renderer would fetch a font from the web for any character that its own lacks, so it is given none. */
export function drawable(text: string, most: number): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\x20-\x7e]+/g, "?");
  return plain.length > most ? `${plain.slice(0, most - 3)}...` : plain;
}

/** For `next/og`, which knows only inline styles and flex boxes. */
export function previewFrame(title: string, caption: string, rows: ReactNode[]): ReactElement {
  return (
    <div
      style={{
        display: "flex",
        flexDirection: "column",
        ...PREVIEW_SIZE,
        padding: "44px 64px",
        background: PAPER,
        color: INK,
        borderTop: `12px solid ${ACCENT}`,
      }}
    >
      <div style={{ fontSize: 58 }}>{drawable(title, 34)}</div>
      <div
        style={{ fontSize: 26, color: MUTED, marginBottom: 24 }}
      >{`Argusboard: ${drawable(caption, 70)}`}</div>
      {rows}
    </div>
  );
}
