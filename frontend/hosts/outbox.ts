// Sends a socket's messages in order, and never faster than the server takes them.

/** A slot is held from sending until `REST_MS` after the answer, however the network bunches them. */
const SLOTS = 24;
const REST_MS = 2000;
/** A dragged point is saved this often, and not at every pixel. */
const REPLACEABLE_GAP_MS = 200;

interface Letter<T> {
  send: () => Promise<T | null>;
  topic: string | null;
  resolve: (answer: Promise<T | null> | null) => void;
  answer: Promise<T | null>;
}

export function createOutbox<T>() {
  const waiting: Letter<T>[] = [];
  let [free, isInGap] = [SLOTS, false];

  function flush() {
    while (free > 0 && waiting[0]) {
      const { send, topic, resolve } = waiting[0];
      // Whatever follows may rely on it, so only the last in line waits to be replaced.
      if (topic && isInGap && waiting.length === 1) return;
      waiting.shift();
      free--;
      const answer = send();
      resolve(answer);
      answer.then(() => later(REST_MS, () => free++));
      if (topic && !isInGap) {
        isInGap = true;
        later(REPLACEABLE_GAP_MS, () => (isInGap = false));
      }
    }
  }

  function later(ms: number, change: () => void) {
    setTimeout(() => {
      change();
      flush();
    }, ms);
  }

  return {
    /** It replaces the last in line if they have the same `topic`, and both get its answer. */
    post(send: Letter<T>["send"], topic: string | null): Promise<T | null> {
      const last = waiting.at(-1);
      if (topic && last?.topic === topic) {
        last.send = send;
        return last.answer;
      }
      let resolve: Letter<T>["resolve"] = () => {};
      const answer = new Promise<T | null>((settle) => (resolve = settle));
      waiting.push({ send, topic, resolve, answer });
      flush();
      return answer;
    },
    /** Answers all that still wait with null. */
    clear() {
      for (const { resolve } of waiting.splice(0)) resolve(null);
    },
  };
}
