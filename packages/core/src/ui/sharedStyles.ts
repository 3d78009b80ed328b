import { css, type CSSObject as EmotionStyles, type SerializedStyles } from '@emotion/react';
import type { CSSObject, Theme } from '@mui/material';

/** For Emotion's `styled`, on what a page has many of or renders often: the styles are worked out once for each theme. */
export function sharedStyles(
  stylesOf: (theme: Theme) => CSSObject,
): (props: { theme?: object }) => SerializedStyles {
  const made = new WeakMap<Theme, SerializedStyles>();
  return (props) => {
    const theme = props.theme as Theme;
    const styles = made.get(theme) ?? css(stylesOf(theme) as EmotionStyles);
    made.set(theme, styles);
    return styles;
  };
}
