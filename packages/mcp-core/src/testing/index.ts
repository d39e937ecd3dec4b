export { type ClientOptions, connect, connectStdio, type TestClient, type TestResult } from "./clients.ts";
export { lastMessage, post, type RawReply, rpc } from "./raw-http.ts";
export { type ServerProcess, serveSandbox, startProcess, startServer, startSimulator } from "./servers.ts";
export { type ConsentOptions, consent, type SignedIn, signIn } from "./sign-in.ts";
export { type SimulatorControls, simulatorControls } from "./simulator-controls.ts";
