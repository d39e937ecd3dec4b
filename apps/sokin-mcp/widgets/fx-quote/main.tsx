import type { VNode } from "preact";
import { Cautions } from "../money/cautions.tsx";
import { Countdown, useSecondsLeft } from "../money/countdown.tsx";
import { Delivered } from "../money/delivered.tsx";
import { Outside } from "../money/figures.tsx";
import { money } from "../money/format.ts";
import { STAGE_STATUS, Timeline } from "../money/timeline.tsx";
import {
  type Action,
  SetbackNotice,
  UNKNOWN_STATUS,
  UnansweredNotice,
  UnknownNotice,
  unansweredStatus,
} from "../money/unanswered.tsx";
import { progressNews, UNKNOWN_NEWS, useModelContext } from "../money/use-model-context.ts";
import { useProgress } from "../money/use-progress.ts";
import { useStanding } from "../money/use-standing.ts";
import { Button, Buttons, Card, Decision, Notice, SmallPrint, type Status } from "../shared/card.tsx";
import type { Host } from "../shared/host.ts";
import { mountCard } from "../shared/mount.tsx";
import {
  checkCard,
  getQuote,
  type Quote,
  type QuoteRequest,
  requestSchema,
  type Standing,
  settle,
} from "./conversion.ts";
import { Details } from "./details.tsx";

const TITLE = "Conversion";

const STATUSES: Record<Exclude<Standing["state"], "submitted">, Status> = {
  unquoted: { label: "No quote yet", tone: "neutral" },
  pending: { label: "Live quote", tone: "info" },
  expired: { label: "Quote expired", tone: "neutral", icon: "clock" },
  in_flight: UNKNOWN_STATUS,
};

function QuoteCard({ host, request }: { host: Host; request: QuoteRequest }): VNode {
  const { view, recheck, act } = useStanding<Standing, Action>({
    check: () => checkCard(host, request),
    isUnresolved: ({ state }) => state === "in_flight",
  });
  const quote = view.standing?.quote;
  const standing = view.phase === "known" ? view.standing : undefined;
  const submitted = standing?.state === "submitted" ? standing : undefined;
  const progress = useProgress(host, request.tools, submitted?.reference);
  const secondsLeft = useSecondsLeft(host, standing?.state === "pending" ? quote?.expiresAt : undefined);
  const state = secondsLeft === 0 ? "expired" : standing?.state;

  const legs =
    quote && `${money(quote.sellAmount, quote.sellCurrency)} to ${money(quote.buyAmount, quote.buyCurrency)}`;
  const subject = `The conversion of ${legs ?? `${request.sellCurrency} to ${request.buyCurrency}`}`;
  const news = submitted ? progressNews(submitted, progress) : state === "in_flight" ? UNKNOWN_NEWS : undefined;
  useModelContext(host, subject, news, request.sampleData);

  function status(): Status {
    if (view.phase !== "known") return unansweredStatus(view);
    if (view.standing.state === "submitted") return STAGE_STATUS[progress.stage];
    return STATUSES[secondsLeft === 0 ? "expired" : view.standing.state];
  }

  function decision(): VNode {
    if (view.phase !== "known") return <UnansweredNotice view={view} noun="conversion" recheck={recheck} />;
    if (submitted) return <Timeline {...{ submitted, progress }} quoteExpiresAt={quote?.expiresAt} />;
    if (state === "in_flight") return <UnknownNotice noun="conversion" />;
    if (state === "pending" && quote) {
      return (
        <>
          {view.setback?.action === "submit" && <SetbackNotice setback={view.setback} />}
          <Offer quote={quote} onSettle={() => act("submit", () => settle(host, request, quote))} />
        </>
      );
    }
    return (
      <>
        <SetbackNotice setback={view.setback} />
        {state === "expired" && (
          <Notice tone="neutral" title="This rate is no longer on offer">
            No settlement of it is on record.
          </Notice>
        )}
        <Buttons>
          <Button primary onClick={() => act("quote", () => getQuote(host, request))}>
            Get Quote
          </Button>
        </Buttons>
        <SmallPrint>A quote moves no money, and lasts a few minutes.</SmallPrint>
      </>
    );
  }

  // A quote that is read back after a reopen comes without the duplicates found when it was made.
  const duplicates = (quote?.possibleDuplicates.length ? quote : request).possibleDuplicates;
  return (
    <Card title={TITLE} status={status()} sample={request.sampleData}>
      <Details request={request} quote={quote} />
      {!submitted && state !== "in_flight" && (
        <Cautions warnings={quote?.warnings ?? []} possibleDuplicates={duplicates} />
      )}
      {Boolean(secondsLeft) && (
        <Countdown seconds={secondsLeft ?? 0} from={quote?.createdAt} until={quote?.expiresAt} />
      )}
      <Decision>{decision()}</Decision>
    </Card>
  );
}

function Offer({ quote, onSettle }: { quote: Quote; onSettle(): void }): VNode {
  if (quote.validation?.success === false) {
    return (
      <Notice tone="bad" title="This quote cannot be settled">
        <Outside text={quote.validation.failureReason ?? "No reason was given"} />
      </Notice>
    );
  }
  if (!quote.corporateCurrencyAccount || !quote.idempotencyKey) {
    return <SmallPrint>To settle, tell the assistant which account to debit.</SmallPrint>;
  }
  return (
    <>
      <Buttons>
        <Button primary onClick={onSettle}>
          Settle
        </Button>
      </Buttons>
      <SmallPrint>
        Converted at once, unless your rules also require approval in the Sokin portal, which must come before the rate
        expires.
      </SmallPrint>
    </>
  );
}

const CAUTION = "Loading them again starts a new conversion. If you settled one here before, it still stands.";

mountCard("fx-quote", (props) => (
  <Delivered {...props} title={TITLE} schema={requestSchema} tool="get_fx_quote" caution={CAUTION}>
    {(request) => <QuoteCard key={request.cardId} host={props.host} request={request} />}
  </Delivered>
));
