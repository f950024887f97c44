import type { FigureRecord, ProblemRecord, SubquestionRecord } from "./problem-record";

/** Each of these lists what goes out, so that a field that nobody thought of cannot. */

function figure({ file, description }: FigureRecord): object {
  return description === null ? { file } : { file, description };
}

function question(sub: SubquestionRecord): object {
  const { sub_id, tags, text_open, full_mark } = sub;
  return { sub_id, tags, text_open, text_images: sub.text_images.map(figure), full_mark };
}

function answerKey({ rubric, rubric_images, oracle_result }: SubquestionRecord): object {
  return {
    rubric,
    rubric_images: rubric_images.map(figure),
    ...(oracle_result !== null && { oracle_result }),
  };
}

export function publicRecord(record: ProblemRecord, withAnswerKey: boolean): object {
  return {
    problem_id: record.problem_id,
    header: record.header,
    header_images: record.header_images.map(figure),
    subquestions: record.subquestions.map((sub) => ({
      ...question(sub),
      ...(withAnswerKey && answerKey(sub)),
    })),
  };
}
