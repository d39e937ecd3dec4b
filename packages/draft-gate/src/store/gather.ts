/** Bounds how long one script can hold Redis up. A single larger question still goes whole. */
const MAX_KEYS = 500;

interface Group<Question, Answer> {
  questions: Question[];
  keyCount: number;
  answers: Promise<Answer[]>;
}

/**
 * Puts the questions that are asked of one partition in the same tick to the store as one. None is ever answered by a
 * command that was sent before it was asked, so each still sees every write that came before it.
 */
export function gather<Question, Answer>(
  answerAll: (partition: string, questions: Question[]) => Promise<Answer[]>,
): (partition: string, question: Question, keyCount: number) => Promise<Answer> {
  let open: Map<string, Group<Question, Answer>> | undefined;
  let tick = Promise.resolve();

  return async (partition, question, keyCount) => {
    if (!open) {
      open = new Map();
      tick = new Promise((resolve) => {
        process.nextTick(() => {
          open = undefined;
          resolve();
        });
      });
    }
    let group = open.get(partition);
    if (!group || group.keyCount + keyCount > MAX_KEYS) {
      const questions: Question[] = [];
      group = { questions, keyCount: 0, answers: tick.then(() => answerAll(partition, questions)) };
      open.set(partition, group);
    }
    group.keyCount += keyCount;
    const at = group.questions.push(question) - 1;
    return (await group.answers)[at] as Answer;
  };
}
