import { mountSokinCard } from "../money/mount.ts";
import { PaymentReview } from "./payment-review.tsx";

mountSokinCard("payment-review", (props) => (
  <PaymentReview {...props} tool={props.input?.reference ? "create_repeat_payment" : "create_payment_instruction"} />
));
