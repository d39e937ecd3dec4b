import { UploadCard } from "@fintech-mcp/cards";
import { mountSokinCard } from "../money/mount.ts";

mountSokinCard("upload", UploadCard);
