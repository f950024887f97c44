const REASONING_TAG = /<(\/?)(?:think|thinking|thought|seed:think)>|\[(\/?)THINK\]|◁(\/?)think▷/g;

/**
 * Removes reasoning that came inline. Where the chat template wrote the opening tag, the reply has only the
 * closing one, and all before it is reasoning.
 */
export function visibleText(reply: string): string {
  let visible = "";
  let from = 0;
  let openedAt: number | null = null;
  let beforeStrayTag = "";
  for (const tag of reply.matchAll(REASONING_TAG)) {
    if (!(tag[1] || tag[2] || tag[3])) {
      openedAt ??= tag.index;
      continue;
    }
    if (openedAt === null) {
      // A closing tag repeated after the answer must not erase the answer.
      if (from > 0) beforeStrayTag = (visible + reply.slice(from, tag.index)).trim() || beforeStrayTag;
      visible = "";
    } else {
      visible += reply.slice(from, openedAt);
    }
    from = tag.index + tag[0].length;
    openedAt = null;
  }
  // A tag that opens the reply and never closes is reasoning cut off. Further in, it is only being quoted.
  if (openedAt !== null && (visible + reply.slice(from, openedAt)).trim() === "") return beforeStrayTag;
  return from === 0 ? reply : (visible + reply.slice(from)).trimStart() || beforeStrayTag;
}
