export { uploadRoutes } from "./upload-page.ts";
export { openUploads, type UploadedFile, type Uploads } from "./upload-store.ts";
export { fileIdParameter, type UploadContext, uploadTools } from "./upload-tools.ts";
