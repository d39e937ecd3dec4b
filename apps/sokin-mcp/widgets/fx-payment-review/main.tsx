import { PaymentReview } from "../payment-review/payment-review.tsx";
import { mountCard } from "../shared/mount.tsx";

mountCard("fx-payment-review", (props) => <PaymentReview {...props} tool="create_fx_payment_instruction" />);
