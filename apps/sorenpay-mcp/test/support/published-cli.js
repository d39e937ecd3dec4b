// The built program with its simulator in the published shape. The contract suite passes no settings to what it starts.
process.env.SORENPAY_SIMULATOR_SHAPE = "published";
await import("../../dist/cli.js");
