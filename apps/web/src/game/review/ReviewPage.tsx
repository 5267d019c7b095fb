import { type Params, readdress } from '../../lib/router.ts';
import { reviewText } from '../../locales/review.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { Reviews } from './Reviews.tsx';

const words = reviewText;

export default function ReviewPage({ code = '', number }: Params) {
  // Navigating would draw the page anew, and take the focus from the list of rounds.
  const keepAddress = (chosen: string) => readdress(`r/${code}/review/${chosen}`);
  return (
    <Page title={words.title} wide>
      <section className="card stack">
        <h2 className="visually-hidden">{words.earlier}</h2>
        <Reviews code={code} first={number} onChoose={keepAddress} />
      </section>
      <div className="row">
        <LinkButton to={`r/${code}`} icon="back">
          {words.backToRoom}
        </LinkButton>
      </div>
    </Page>
  );
}
