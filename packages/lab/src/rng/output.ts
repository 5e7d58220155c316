import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

/** Writes to the file, or to standard output, no faster than it is read. */
export async function writeChunks(
  chunks: Iterable<Buffer | string>,
  file: string | undefined,
): Promise<void> {
  try {
    await pipeline(chunks, file === undefined ? process.stdout : createWriteStream(file));
  } catch (error) {
    // A test battery closes the pipe when it has read enough.
    if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
