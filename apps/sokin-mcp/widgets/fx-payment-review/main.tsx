import { mountSokinCard } from "../money/mount.ts";
import { PaymentReview } from "../payment-review/payment-review.tsx";

mountSokinCard("fx-payment-review", (props) => <PaymentReview {...props} tool="create_fx_payment_instruction" />);
