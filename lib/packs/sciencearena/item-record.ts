import { z } from "zod";
import { list, marks, name, numeral, optionalText, text } from "@/lib/packs/fields";
import { answerKeySchema, answerWord } from "./answer-key-record";
import { date, subject } from "./manifest";

const criterionSchema = z.preprocess(
  (value) => (typeof value === "string" ? { text: value } : value),
  z
    .looseObject({
      text: optionalText,
      description: optionalText,
      max_score: numeral.nullish(),
      points: numeral.nullish(),
    })
    .refine((each) => (each.text ?? each.description) !== null, {
      path: ["text"],
      message: "is required, or else description",
    }),
);
export type CriterionRecord = z.output<typeof criterionSchema>;

/** Prose, a list of criteria, or an object that holds them beside other instructions. */
const rubricSchema = z.preprocess(
  (value) =>
    typeof value === "string" ? { prose: value } : Array.isArray(value) ? { criteria: value } : (value ?? {}),
  z.looseObject({ criteria: list(criterionSchema), prose: optionalText }),
);

/** A list is one answer in several parts. */
const answer = list(answerWord).transform((parts) =>
  parts.join("").trim() === "" ? null : parts.join(", "),
);

const perturbedSchema = z.object({
  text: optionalText,
  question_text: optionalText,
  answer,
  new_answer: answer,
  original_answer: answer,
  name: name.nullish(),
});

/** One line of ScienceArena's items, in every spelling of its releases. Provenance fields are passed over. */
export const itemSchema = z
  .object({
    item_id: name,
    benchmark_id: name.nullish(),
    sequence_id: name.nullish(),
    turn_index: numeral.nullish(),
    max_score: marks,
    problem_weight: marks.nullish(),
    problem_raw_max: marks.nullish(),

    question_text_native: optionalText,
    question_text_staticized: optionalText,
    question_image_paths: list(name),

    official_rubric_criteria: list(criterionSchema),
    grading_rubric: rubricSchema.prefault({}),
    official_rubric: rubricSchema.prefault({}),
    adjudicated_reference_answer: answer,
    official_answer: answer,
    reference_answer: answer,
    official_solution: optionalText,
    gold_solution: optionalText,
    official_solution_image_paths: list(name),
    source_defects: z.unknown().optional(),
    adjudication: z.unknown().optional(),
    answer_key: answerKeySchema.nullish(),
    perturbed: perturbedSchema.nullish(),

    subject: subject.nullish(),
    subfield: list(name),
    ability_tags: list(name),
    abilities: list(name),
    tags: list(name),
    source: text.nullish().catch(null),
    date: date.optional(),
  })
  .refine((item) => (item.question_text_native ?? item.question_text_staticized) !== null, {
    path: ["question_text_native"],
    message: "is required, or else question_text_staticized",
  });
export type ItemRecord = z.output<typeof itemSchema>;
