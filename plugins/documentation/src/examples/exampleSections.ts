export interface Example {
  /** Its part of the address. */
  name: string;
  title: string;
  summary: string;
  file: string;
}

export type SectionRoute = keyof typeof exampleSections;

/** "AppBar" is at "app-bar", and runs AppBarExample.tsx. */
function describe(summaries: Record<string, string>): Example[] {
  return Object.entries(summaries).map(([title, summary]) => ({
    name: title.replace(/ |(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase(),
    title,
    summary,
    file: `./${title.replace(/(?:^| )(.)/g, (_match, letter: string) => letter.toUpperCase())}Example.tsx`,
  }));
}

/** By the key of their route, which is also their folder. */
export const exampleSections = {
  core: {
    titleKey: 'sections.components',
    examples: describe({
      ActionButton: 'An icon button whose label is its tooltip and its name.',
      ActionMenu: 'An icon button that opens a menu.',
      Avatar: "A person's photo, or else their initials.",
      ChoiceMenu: 'A button that shows a choice and offers the others.',
      EmptyState: 'Says that there is nothing yet, and what to do next.',
      ErrorState: 'Says what failed, and offers a retry.',
      Form: 'Fields with errors in place, and a guard for unsaved changes.',
      FormDialog: 'A form in a dialog, which asks before it drops changes.',
      Icon: 'A Material icon. Only those in use reach the build.',
      LabelChip: 'A label that stays readable whatever its colour.',
      OneLine: "A user's text cut at its own end, in either direction.",
      PagedView: 'One page of a list call, in a layout of your own.',
      QueryView: 'A skeleton, a failure with a retry, or the data.',
      SafeHtml: 'Stored HTML, with whatever could run taken out.',
      SearchBox: 'A search field, here with the folding that every search uses.',
      SidebarNav: 'A titled list of links, with icons and counts.',
      useConfirm: 'A question before what cannot be undone.',
      useFormats: "Numbers, money and dates in the user's language.",
      useNotify: "The app's snackbar, here with Undo.",
      WidgetCard: 'The frame of a dashboard widget.',
    }),
  },
  material: {
    titleKey: 'sections.material-components',
    examples: describe({
      Accordion: 'Sections that open one at a time.',
      Alert: 'A message that stays on the page.',
      AppBar: 'A bar with a title and actions.',
      Autocomplete: 'A text box that suggests values.',
      Avatar: 'Initials or a picture, alone or in a group.',
      Backdrop: 'Dims the page behind something.',
      Badge: 'A count on the corner of an icon.',
      BottomNavigation: 'A few destinations, for a phone.',
      Box: 'Any element, styled from the theme with sx.',
      Breadcrumbs: 'The way back up a hierarchy.',
      Button: 'Three levels of emphasis.',
      ButtonGroup: 'Related buttons, joined.',
      Card: 'Content and actions about one thing.',
      Checkbox: 'Any number of choices.',
      Chip: 'A compact value that can be removed.',
      CircularProgress: 'Progress as a ring.',
      Collapse: 'Opens by growing in height.',
      Container: 'Centres content, up to a width.',
      Dialog: 'A window that waits for an answer.',
      Divider: 'A thin line between things.',
      Drawer: 'A panel that slides in from an edge.',
      Fab: "A screen's one main action.",
      Fade: 'Appears by fading in.',
      Grid: 'Twelve columns that adapt to the width.',
      Grow: 'Appears by growing and fading in.',
      IconButton: 'A button that is only an icon.',
      ImageList: 'Pictures in a quilted grid.',
      InputAdornment: 'A unit or a button inside a field.',
      LinearProgress: 'Progress as a bar.',
      Link: "A link, joined to the app's router.",
      List: 'Rows of text that can be chosen.',
      Menu: 'Choices that open from a button.',
      MobileStepper: 'Steps as dots, for little room.',
      Modal: 'The base of dialogs: it holds the focus.',
      NativeSelect: "The browser's own list of options.",
      Pagination: 'Numbered pages.',
      Paper: 'A surface, flat or floating.',
      Popover: 'Content that opens beside a button.',
      Popper: 'Floats beside an element and leaves the page usable.',
      Radio: 'One choice of a few.',
      Rating: 'Stars to give or to read.',
      Select: 'One choice from a menu.',
      Skeleton: 'The shape of content that is loading.',
      Slider: 'A value or a range along a track.',
      Snackbar: "A passing message. In a plugin, prefer core's useNotify.",
      SpeedDial: 'A button that fans out into actions.',
      Stack: 'Evenly spaced, in a row or a column.',
      Stepper: 'Progress through numbered steps.',
      Switch: 'A setting that is on or off.',
      Table: 'Rows and columns, here with sorting.',
      Tabs: 'Views of which one shows at a time.',
      TextField: 'A labelled text box.',
      ToggleButton: 'One of a few, as joined buttons.',
      Tooltip: 'A hint on hover or focus.',
      Typography: "Text in the theme's type scale.",
      Zoom: 'Appears from its centre.',
    }),
  },
  thirdParty: {
    titleKey: 'sections.third-party-components',
    examples: describe({
      Charts: "ECharts in the theme's colours.",
      'Data tables': "Core's DataList on a real call, with search, sorting, paging and saved views.",
      Forms: "React Hook Form with MUI's fields, for a form that has no model.",
      Maps: 'A map drawn from Natural Earth data, with no tile server.',
    }),
  },
};
