// oxlint-disable-next-line typescript/triple-slash-reference -- an import cannot bring in ambient modules
/// <reference path="./kafkajs-modules.d.ts" />
import { decompress as unzstd } from 'fzstd';
import kafkajs from 'kafkajs';
import fetch from 'kafkajs/src/protocol/requests/fetch/index.js';
import produce from 'kafkajs/src/protocol/requests/produce/index.js';
import snappyCodec from 'kafkajs-snappy';
import lz4 from 'lz4js';
import { decodePlainFetch, encodeFetch } from './fetch-codec.ts';
import { encodeProduce } from './produce-request.ts';

let isInstalled = false;

function reader(decompress: (bytes: Uint8Array) => Uint8Array): () => unknown {
  return () => ({ decompress: (bytes: Buffer): Buffer => Buffer.from(decompress(bytes)) });
}

/** As much of a kafkajs Encoder as a request needs. */
function encoded(buffer: Buffer): { buf: Buffer; buffer: Buffer } {
  return { buf: buffer, buffer };
}

/** kafkajs reads only gzip; one batch in another codec from an outside producer would stop a consumer. */
function addDecompressors(): void {
  const { CompressionCodecs, CompressionTypes } = kafkajs;
  CompressionCodecs[CompressionTypes.Snappy] = snappyCodec;
  CompressionCodecs[CompressionTypes.LZ4] = reader((bytes) => lz4.decompress(bytes));
  CompressionCodecs[CompressionTypes.ZSTD] = reader((bytes) => unzstd(bytes));
}

/** Only for speed: the bus works the same without this. */
function addFastCodecs(): void {
  // Outside a transaction, the bus is this process's only producer, and it sends nothing but plain records.
  const { protocol } = produce;
  produce.protocol = (choice) => (args) => {
    const built = protocol(choice)(args);
    if (choice.version < 3 || args.transactionalId) return built;
    built.request.encode = async () => encoded(encodeProduce(args, Date.now()));
    return built;
  };

  const { protocol: fetchProtocol } = fetch;
  fetch.protocol = (choice) => (args) => {
    const built = fetchProtocol(choice)(args);
    if (choice.version !== 11) return built;
    const { response } = built;
    built.request.encode = async () => encoded(encodeFetch(args));
    built.response = {
      ...response,
      decode: async (bytes) => decodePlainFetch(bytes) ?? response.decode(bytes),
    };
    return built;
  };
}

/** Faults of kafkajs itself are mended by the patch in infra/patches. */
export function installCodecs(): void {
  if (isInstalled) return;
  isInstalled = true;
  addDecompressors();
  addFastCodecs();
}
