import { mountCard, ReviewCard } from "@fintech-mcp/cards";
import { version } from "../../package.json";

mountCard({ name: "sorenpay-review", version }, (props) => <ReviewCard {...props} provider="SorenPay" />);
