packages:
  - apps/*
  - packages/*
  - tools
  - tools/bench
  - tools/test-support

# The newest versions that run on Node 20.
catalog:
  "@hono/node-server": 2.1.13
  "@modelcontextprotocol/client": 2.6.0
  "@modelcontextprotocol/ext-apps": 2.2.0
  "@modelcontextprotocol/sdk": 1.32.3
  "@modelcontextprotocol/server": 2.6.0
  "@simplewebauthn/browser": 13.3.0
  "@simplewebauthn/server": 13.3.3
  "@types/big.js": 7.0.0
  axe-core: 4.14.1
  big.js: 7.0.1
  canonicalize: ^2.1.0
  commander: 14.0.3
  csv-parse: 7.0.3
  csv-stringify: 6.9.0
  dinero.js: 2.0.2
  dompurify: 3.5.3
  esbuild: 0.27.7
  fast-check: ^4.11.1
  fastmcp: 4.20.16
  fflate: 0.8.4
  gpt-tokenizer: 4.1.2
  hono: 4.13.28
  ibantools: 4.5.4
  iso20022.js: 0.0.15
  ioredis: 6.2.0
  ipaddr.js: 2.5.0
  jose: 6.3.1
  lru-cache: 11.6.9
  markdown-it: 15.2.2
  marked: 18.4.5
  mcp-lite: 0.10.0
  mermaid: 13.0.0
  ofx-js: 1.1.1
  oidc-provider: 9.16.1
  openid-client: 6.9.1
  p-limit: 7.3.3
  pino: 10.4.0
  playwright-core: 1.66.1
  preact: 11.3.0
  prom-client: 15.1.3
  publint: 0.3.25
  pure-rand: 8.4.2
  read-excel-file: 9.3.20
  saxen: 11.2.0
  selfsigned: 5.5.0
  undici: 7.30.5
  write-excel-file: 4.1.1
  yaml: 2.9.1
  zod: 4.6.7

engineStrict: true
onlyBuiltDependencies:
  - esbuild

# The SDK's and fastmcp's ranges would pick later versions, which need Node 22.
overrides:
  "@apidevtools/swagger-parser": 13.0.0
  "@hono/node-server": 2.1.13
shellEmulator: true
