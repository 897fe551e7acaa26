import { Game, type ButtonProps } from '@roshambo/ui';
import '@roshambo/ui/styles.css';

const Button = (props: ButtonProps) => <button {...props} className="btn" />;

export default function App() {
  return <Game bestOf={3} components={{ Button }} />;
}
