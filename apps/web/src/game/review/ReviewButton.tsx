import type { View } from '@hangman/engine';
import { useState } from 'react';
import { lazily } from '../../lib/lazily.tsx';
import { useInvitation } from '../../lib/requests.ts';
import { isOnDevice } from '../../lib/seats.ts';
import { reviewText } from '../../locales/review.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { CopyButton } from '../../ui/Share.tsx';

const Reviews = lazily(async () => ({ default: (await import('./Reviews.tsx')).Reviews }));
const words = reviewText;

function ReviewLink({ code, number }: { code: string; number: string }) {
  return (
    <div className="row">
      <CopyButton size="small" content={useInvitation(`r/${code}/review/${number}`)}>
        {words.copyLink}
      </CopyButton>
    </div>
  );
}

interface ReviewButtonProps {
  room: Pick<View, 'code' | 'traits'>;
  round?: number;
}

/** Reviews a round, or with none the latest, in a dialog: the player keeps their seat and the result. */
export function ReviewButton({ room: { code, traits }, round }: ReviewButtonProps) {
  const [open, setOpen] = useState(false);
  // A link to a puzzle's review would spoil it for those yet to play.
  const link = (number: string) =>
    !traits.setWords && !isOnDevice(code) && <ReviewLink code={code} number={number} />;
  return (
    <>
      <Button kind={round ? 'quiet' : 'plain'} size="small" icon="chart" onClick={() => setOpen(true)}>
        {round ? words.open : words.earlier}
      </Button>
      {open && (
        <Dialog wide title={words.title} onClose={() => setOpen(false)}>
          <Reviews code={code} first={round?.toString()} footer={link} />
        </Dialog>
      )}
    </>
  );
}
