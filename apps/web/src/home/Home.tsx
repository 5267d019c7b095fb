import { Board } from '../board/Board.tsx';
import { Figure } from '../board/Figure.tsx';
import { text } from '../text/index.ts';
import { Page } from '../ui/Page.tsx';

export default function Home() {
  return (
    <Page title={text.common.product}>
      <Figure picture="gallows" misses={3} limit={6} />
      <Board board="HA_G_A_" language="en" />
    </Page>
  );
}
