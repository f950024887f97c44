import type { Mode } from "./mode";

/** The modes of a retrieval benchmark differ in the evidence that comes with a question. */
const common: Pick<Mode, "ablation" | "present"> = {
  ablation: false,
  present() {
    throw new Error("A retrieval question has no figures");
  },
};

export const closedBook: Mode = {
  ...common,
  id: "closed_book",
  label: "Closed book",
  summary: "The model gets the question alone.",
  needs: [],
};

export const goldText: Mode = {
  ...common,
  id: "gold_text",
  label: "Gold text",
  summary: "The model gets the texts that the question was written from, and none of its images.",
  needs: [],
  gold: ["text"],
};

export const goldImages: Mode = {
  ...common,
  id: "gold_images",
  label: "Gold images",
  summary: "The model gets the images that the question was written from, and none of its texts.",
  needs: ["images", "vision"],
  gold: ["image"],
};

export const goldBoth: Mode = {
  ...common,
  id: "gold_both",
  label: "Gold text + images",
  summary: "The model gets all the evidence that the question needs, and nothing else.",
  needs: ["images", "vision"],
  gold: ["text", "image"],
};

export const retrieved: Mode = {
  ...common,
  id: "retrieved",
  label: "Retrieved",
  summary: "The model gets the ten documents that the retriever ranks highest.",
  needs: ["images", "vision"],
};
