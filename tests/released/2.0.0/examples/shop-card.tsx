import { Game, type ButtonProps } from '@roshambo/ui';
import '@roshambo/ui/styles.css';
import type { ReactElement } from 'react';

const green = {
  border: 0,
  padding: '0 12px',
  background: '#14532d',
  color: '#fff',
  font: 'inherit',
};

// Stands in for your design system's button.
function Button(props: ButtonProps): ReactElement {
  return <button {...props} style={{ ...green, opacity: props.disabled ? 0.4 : undefined }} />;
}

export default function ShopCard(): ReactElement {
  return (
    <div style={{ maxWidth: 320, fontFamily: 'serif' }}>
      <Game compact bestOf={3} seat="player1" components={{ Button }} />
    </div>
  );
}
