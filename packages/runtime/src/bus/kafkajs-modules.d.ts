declare module 'kafkajs-snappy' {
  export default function snappyCodec(): unknown;
}

declare module 'lz4js' {
  const lz4: { decompress(frame: Uint8Array): Uint8Array };
  export default lz4;
}

declare module 'kafkajs/src/protocol/requests/produce/index.js' {
  type Build = (args: import('./produce-request.ts').ProduceArguments) => {
    request: { encode: () => Promise<{ buf: Buffer; buffer: Buffer }> };
  };
  const produce: { protocol: (choice: { version: number }) => Build };
  export default produce;
}

declare module 'kafkajs/src/protocol/requests/fetch/index.js' {
  type Build = (args: import('./fetch-codec.ts').FetchArguments) => {
    request: { encode: () => Promise<{ buf: Buffer; buffer: Buffer }> };
    response: { decode: (bytes: Buffer) => Promise<unknown> };
  };
  const fetch: { protocol: (choice: { version: number }) => Build };
  export default fetch;
}
