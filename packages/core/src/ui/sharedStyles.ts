import { css, type CSSObject, type SerializedStyles } from '@emotion/react';
import type { SxProps, Theme } from '@mui/material';

/** For Emotion's `styled`, on what a page has many of or renders often: `sx` is worked out once for each theme. */
export function sharedStyles(sx: SxProps<Theme>): (props: { theme?: object }) => SerializedStyles {
  const made = new WeakMap<Theme, SerializedStyles>();
  return (props) => {
    const theme = props.theme as Theme;
    const styles = made.get(theme) ?? css(theme.unstable_sx(sx) as CSSObject);
    made.set(theme, styles);
    return styles;
  };
}
