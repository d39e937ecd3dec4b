import { mountCard } from "../shared/mount.tsx";
import { PaymentReview } from "./payment-review.tsx";

mountCard("payment-review", (props) => (
  <PaymentReview {...props} tool={props.input?.reference ? "create_repeat_payment" : "create_payment_instruction"} />
));
