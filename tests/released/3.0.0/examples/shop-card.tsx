import { Game, type ButtonProps } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import { useState, type ReactElement } from 'react';
import mortar from './shop-mortar.svg';
import notebook from './shop-notebook.svg';
import shears from './shop-shears.svg';
import './shop-card.css';

const icons = {
  rock: <img src={mortar} alt="" />,
  paper: <img src={notebook} alt="" />,
  scissors: <img src={shears} alt="" />,
};

// Stands in for your design system's button.
function Button(props: ButtonProps): ReactElement {
  return <button {...props} className="shop-button" />;
}

function Coupon({ code }: { code: string }): ReactElement {
  const [isCopied, setCopied] = useState(false);
  const copy = (): Promise<void> => navigator.clipboard.writeText(code).then(() => setCopied(true));
  return (
    <div className="shop-coupon">
      <code>{code}</code>
      <Button type="button" onClick={copy}>
        {isCopied ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}

export default function ShopCard(): ReactElement {
  return (
    <Game
      compact
      className="shop-card"
      bestOf={3}
      seat="player1"
      icons={icons}
      components={{ Button }}
      renderEnd={({ winner }) => (winner === 'player1' ? <Coupon code="PAPER10" /> : 'No prize.')}
    />
  );
}
