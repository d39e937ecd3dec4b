import { mountCard, ReviewCard } from "@fintech-mcp/cards";
import { version } from "../../package.json";

mountCard({ name: "satchel-review", version }, (props) => (
  <ReviewCard {...props} provider="Satchel" prefix="satchel_" />
));
