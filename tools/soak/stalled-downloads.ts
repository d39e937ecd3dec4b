import type { SoakCase } from "./case.ts";
import { stallReaders, unread } from "./stalled-readers.ts";

export const stalledDownloads: SoakCase = {
  name: "stalled-downloads",
  run: (size) =>
    stallReaders(size, {
      count: 100,
      ask: ({ downloadUrl }) => unread(downloadUrl),
      fileIn(status, body) {
        if (status !== 200 && status !== 429) throw new Error(`A download got ${status}: ${body}`);
        return status === 200 ? body : undefined;
      },
    }),
};
