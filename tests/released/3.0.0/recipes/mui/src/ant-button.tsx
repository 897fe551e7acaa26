// src/ant-button.tsx
import type { ButtonProps } from '@roshambo/ui';
import { Button } from 'antd';

export function AntButton({ type, ...rest }: ButtonProps) {
  return <Button {...rest} htmlType={type} />;
}
