// Generated from packages/core/schema by `npm run types`. Do not edit.

/**
 * How the shell looks. Every key is optional.
 */
export interface SettingsChange {
  /**
   * The arrangement of the shell.
   */
  layout?: {
    /**
     * 1: full-height side navbar. 2: horizontal navbar. 3: horizontal navbar in a container. 4: full-width toolbar with a side navbar beneath. Changing it resets "config".
     */
    style?: 'layout1' | 'layout2' | 'layout3' | 'layout4';
    /**
     * Options of the layout.
     */
    config?: {
      /**
       * Whether the shell fills the window or sits in a box.
       */
      mode?: 'fullwidth' | 'boxed';
      /**
       * Whether the whole window scrolls, or the content alone.
       */
      scroll?: 'content' | 'body';
      /**
       * The navigation bar.
       */
      navbar?: {
        /**
         * Whether the navbar shows.
         */
        display?: boolean;
        /**
         * Whether a side navbar is folded to its icons.
         */
        folded?: boolean;
        /**
         * The side of a side navbar, and of the mobile drawer. Mirrored when the direction is right to left.
         */
        position?: 'left' | 'right';
      };
      /**
       * The toolbar.
       */
      toolbar?: {
        /**
         * Whether the toolbar shows.
         */
        display?: boolean;
        /**
         * "fixed" stays in view; "static" scrolls with the page.
         */
        style?: 'fixed' | 'static';
        /**
         * "above" runs the toolbar across the navbar's column too; "below" keeps it beside the navbar. With a horizontal navbar it is the order of the two bars.
         */
        position?: 'above' | 'below';
      };
      /**
       * The footer.
       */
      footer?: {
        /**
         * Whether the footer shows.
         */
        display?: boolean;
        /**
         * "fixed" stays in view; "static" scrolls with the page.
         */
        style?: 'fixed' | 'static';
        /**
         * "above" runs the footer across the navbar's column too; "below" keeps it beside the navbar. With a horizontal navbar it is the order of the two bars.
         */
        position?: 'above' | 'below';
      };
      /**
       * The left side panel.
       */
      leftSidePanel?: {
        /**
         * Whether the strips of left panels are docked beside the page.
         */
        display?: boolean;
      };
      /**
       * The right side panel.
       */
      rightSidePanel?: {
        /**
         * Whether the strips of right panels are docked beside the page.
         */
        display?: boolean;
      };
    };
  };
  /**
   * The theme of each part of the shell, by name.
   */
  theme?: {
    /**
     * The theme of the pages.
     */
    main?: string;
    /**
     * The theme of the navbar.
     */
    navbar?: string;
    /**
     * The theme of the toolbar.
     */
    toolbar?: string;
    /**
     * The theme of the footer.
     */
    footer?: string;
  };
  /**
   * The code of the interface language. The first of "languages" by default.
   */
  language?: string;
  /**
   * The writing direction. It follows the language unless set.
   */
  direction?: 'ltr' | 'rtl';
  /**
   * Whether scrollbars are thin and in the theme's colours.
   */
  customScrollbars?: boolean;
  /**
   * Whether the shell animates. Always off under prefers-reduced-motion.
   */
  animations?: boolean;
}

/**
 * A menu entry.
 */
export interface NavigationEntry {
  /**
   * "item" (the default) opens a page, "link" an outside address; "group" and "collapse" hold other entries; "divider" draws a line.
   */
  type?: 'group' | 'collapse' | 'item' | 'link' | 'divider';
  /**
   * False leaves the entry out, with all that it holds.
   */
  enabled?: boolean;
  /**
   * The group or collapse that holds the entry: a key of the same file, or a full id.
   */
  parent?: string;
  /**
   * The translation key of the title.
   */
  translate?: string;
  /**
   * The title, where there is no translation.
   */
  title?: string;
  /**
   * The name of a Material icon, such as "check_box".
   */
  icon?: string;
  /**
   * The route to open: a key of this plugin, or a full id such as "todo/index".
   */
  route?: string;
  /**
   * Values for the route's path parameters.
   */
  params?: {
    [k: string]: string;
  };
  /**
   * The address to open, in place of a route.
   */
  url?: string;
  /**
   * Where a link opens. A new tab by default.
   */
  target?: string;
  /**
   * Whether the item is current only on its own address, and not on those beneath it.
   */
  exact?: boolean;
  /**
   * Position among its siblings, lowest first. 100 by default.
   */
  order?: number;
  /**
   * The role group that may see the entry: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * A count or word beside the title.
   */
  badge?: {
    /**
     * A GET endpoint of the plugin that answers { "count": number }. The badge is live, and hidden at zero.
     */
    endpoint?: string;
    /**
     * A fixed text.
     */
    title?: string;
    /**
     * The background, as a CSS colour.
     */
    bg?: string;
    /**
     * The text colour, as a CSS colour.
     */
    fg?: string;
  };
}

/**
 * What a Dashloom plugin adds to an app. Data only: code is named by path and loaded lazily.
 */
export interface PluginManifest {
  /**
   * The schema that editors check this file against.
   */
  $schema?: string;
  /**
   * The version of this file format.
   */
  apiVersion: 1;
  /**
   * The plugin's name. It namespaces its routes, models, translations and storage.
   */
  id: string;
  /**
   * What the plugin is for, in a sentence.
   */
  description?: string;
  /**
   * The address that relative route paths start from. "/apps/<id>" by default.
   */
  basePath?: string;
  /**
   * The role group that may use the plugin's pages and endpoints, unless they name their own: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * Role groups that only this plugin uses.
   */
  roles?: {
    /**
     * The roles in the group. An empty list admits only visitors with no role.
     */
    [k: string]: string[];
  };
  /**
   * Pages, by key.
   */
  routes?: {
    [k: string]: RouteEntry;
  };
  /**
   * Menu entries, by key. The key "main" has the bare plugin id as its full id.
   */
  navigation?: {
    [k: string]: NavigationEntry;
  };
  /**
   * The path of a JSON file of texts, by language code.
   */
  translations?: {
    [k: string]: string;
  };
  /**
   * Stored record types, by name.
   */
  models?: {
    [k: string]: ModelEntry;
  };
  /**
   * The plugin's calls.
   */
  api?: {
    /**
     * The address that relative endpoint paths start from. "/api/<id>" by default.
     */
    prefix?: string;
    /**
     * Path of the JSON file that declares the calls.
     */
    endpoints: string;
    /**
     * Path of the module that exports one handler for each call, under its name.
     */
    handlers: string;
    /**
     * Path of the module that exports "defaults" and "samples".
     */
    seed?: string;
  };
  /**
   * Apps with no code, by key. Each gives a model its list, detail, create and edit screens, their endpoints, a menu item, a search entry and a command.
   */
  resources?: {
    [k: string]: ResourceEntry;
  };
  /**
   * Places that other plugins may fill, by key.
   */
  slots?: {
    /**
     * A slot.
     */
    [k: string]: {
      /**
       * What belongs in the slot, and the props that it receives.
       */
      description?: string;
    };
  };
  /**
   * What the plugin puts into slots: core's by name, and plugins' by full id, such as "mail/recipients".
   */
  contributes?: {
    /**
     * Controls in the toolbar.
     */
    toolbar?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of the module whose default export is the React component.
         */
        component: string;
        /**
         * Data passed to the component as props.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Links in the menu of a signed-in user.
     */
    userMenu?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon?: string;
        /**
         * The route to open: a key of this plugin, or a full id such as "todo/index".
         */
        route: string;
        /**
         * Values for the route's path parameters.
         */
        params?: {
          [k: string]: string;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Side panels. Each has a toolbar button, and a docked strip where the layout shows that side.
     */
    panels?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of the module whose default export is the React component.
         */
        component: string;
        /**
         * Data passed to the component as props.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon: string;
        /**
         * The side that it opens on. "right" by default.
         */
        side?: 'left' | 'right';
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Sections of the quick panel.
     */
    quickPanel?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of the module whose default export is the React component.
         */
        component: string;
        /**
         * Data passed to the component as props.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title?: string;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Components that are mounted once the browser is idle, and stay mounted on every page.
     */
    background?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of the module whose default export is the React component.
         */
        component: string;
        /**
         * Data passed to the component as props.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Cards on a dashboard.
     */
    widgets?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of the module whose default export is the React component.
         */
        component: string;
        /**
         * Data passed to the component as props.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title?: string;
        /**
         * The dashboard that shows the widget, such as "analytics".
         */
        area: string;
        /**
         * Width on a wide screen, in twelfths of the dashboard.
         */
        size?: number;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Pages that the palette finds although the menu does not list them.
     */
    pages?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of a module whose default export lists the pages.
         */
        module: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon?: string;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Actions in the command palette. Each opens a route or runs a module.
     */
    commands?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon?: string;
        /**
         * The route to open: a key of this plugin, or a full id such as "todo/index".
         */
        route?: string;
        /**
         * Values for the route's path parameters.
         */
        params?: {
          [k: string]: string;
        };
        /**
         * Path of a module whose default export carries the command out.
         */
        module?: string;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Records that the global search finds, under the auth of their route.
     */
    search?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * The model to search. Its "search" fields are matched.
         */
        model: string;
        /**
         * The field that is a hit's title.
         */
        title: string;
        /**
         * The field that is a hit's excerpt.
         */
        excerpt?: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon?: string;
        /**
         * The route to open: a key of this plugin, or a full id such as "todo/index".
         */
        route: string;
        /**
         * Values for the route's path parameters. "{field}" stands for a field of the record.
         */
        params?: {
          [k: string]: string;
        };
        /**
         * A store filter that hits must also pass.
         */
        where?: {
          [k: string]: unknown;
        };
        /**
         * Values that the plugin's options must have. With any other, the entry is dropped.
         */
        whenOptions?: {
          [k: string]: string | number | boolean;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * File formats that the plugin reads, in its screens and with "dashloom import".
     */
    importers?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * The format's name, such as "CSV", or a translation key.
         */
        title: string;
        /**
         * Path of the module whose default export turns a file into records.
         */
        module: string;
        /**
         * Path of the module whose default export stores those records.
         */
        handler: string;
        /**
         * How its files' names end, such as ".csv".
         *
         * @minItems 1
         */
        extensions: string[];
        /**
         * It takes several files at once, and zip archives of them.
         */
        multiple?: boolean;
        /**
         * The fields that the preview shows of a record. The first names it.
         */
        preview?: string[];
        /**
         * Data passed to both modules.
         */
        props?: {
          [k: string]: unknown;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * File formats that the plugin writes, in its screens and with "dashloom export".
     */
    exporters?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * The format's name, such as "CSV", or a translation key.
         */
        title: string;
        /**
         * The GET call that answers with the file. It takes the list's filters as its query.
         */
        endpoint: string;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * Ways to sign in.
     */
    authProviders?: {
      /**
       * One contribution.
       */
      [k: string]: {
        /**
         * Path of a module whose default export makes the provider.
         */
        module: string;
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title: string;
        /**
         * Path of the module whose default export fills its tab on /login and /register. Without it, the tab has core's password form.
         */
        component?: string;
        /**
         * What it needs before it works. Until then none of its code is built, and its tab says what to set.
         */
        setUp?: {
          /**
           * The plugin's options that must have a value.
           */
          options: string[];
          /**
           * Logged in the browser's console while one has none.
           */
          warning?: string;
          /**
           * Where to read more, shown in its tab.
           */
          guide?: string;
        };
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The role group that may see it: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
  };
  /**
   * The JSON schema of the options that app.json may set. Its defaults apply.
   */
  options?: {
    [k: string]: unknown;
  };
}
/**
 * A page or a redirect.
 */
export interface RouteEntry {
  /**
   * The address, relative to basePath unless it starts with "/". ":name" is a parameter, ":name?" an optional one.
   */
  path: string;
  /**
   * Path of the module whose default export is the React component.
   */
  component?: string;
  /**
   * Data passed to the component as props.
   */
  props?: {
    [k: string]: unknown;
  };
  /**
   * The address to go to instead, relative to basePath unless it starts with "/".
   */
  redirect?: string;
  /**
   * A translation key. Shown as it is when no language has that key.
   */
  title?: string;
  /**
   * The role group that may open the page: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * Shell settings that hold while the page is open.
   */
  settings?: SettingsChange;
}
/**
 * A record type.
 */
export interface ModelEntry {
  /**
   * The JSON schema of a record, or the path of a file that holds it. "id" and "version" are added.
   */
  schema:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * Who may read and write a record. "user": its owner. "shared": all who pass the endpoint's auth. "members": the users in a field. "parent": whoever may read its parent.
   */
  scope: 'user' | 'shared' | 'members' | 'parent';
  /**
   * For the scope "members": the field that lists the members' ids.
   */
  members?: string;
  /**
   * For the scope "parent": the record that this one belongs to.
   */
  parent?: {
    /**
     * The parent's model.
     */
    model: string;
    /**
     * The field that holds the parent's id.
     */
    field: string;
  };
  /**
   * For the scope "user": whether a handler may insert records for another user.
   */
  deliver?: boolean;
  /**
   * Fields that lists often filter or sort by.
   */
  indexes?: string[];
  /**
   * Text fields that searches look in. They also sort as people expect: without case or accents, and 2 before 10.
   */
  search?: string[];
  /**
   * For the scope "shared": the path of a JSON file of real records, which every backend loads once. It holds "apiVersion", "formatVersion" and "records".
   */
  records?: string;
  /**
   * The version of the stored shape, 1 by default. Raise it when stored records need a migration.
   */
  formatVersion?: number;
  /**
   * How a record reaches each format version from the one before, by that version.
   */
  migrations?: {
    /**
     * One step. Renames apply before the module.
     */
    [k: string]: {
      /**
       * New field names, by old name.
       */
      rename?: {
        [k: string]: string;
      };
      /**
       * Path of a module whose default export takes a record and returns the new one.
       */
      module?: string;
    };
  };
}
/**
 * The screens and endpoints of one model.
 */
export interface ResourceEntry {
  /**
   * The model whose records it shows.
   */
  model: string;
  /**
   * The address of the list beneath basePath, and of the endpoints beneath the API's prefix. The key by default, and "" for the key "main".
   */
  path?: string;
  /**
   * What the records are called together, in the menu and above the list. A translation key, shown as it is when no language has that key.
   */
  title?: string;
  /**
   * What one record is called. A translation key, shown as it is when no language has that key.
   */
  recordTitle?: string;
  /**
   * The name of a Material icon, such as "handshake".
   */
  icon?: string;
  /**
   * The field that names a record. By default "name" or "title", or else the first text field.
   */
  titleField?: string;
  /**
   * Refinements of the model's fields, by name. Fields show in the schema's order.
   */
  fields?: {
    [k: string]: ResourceFieldEntry;
  };
  /**
   * The list's columns, in order. Users can turn on the other fields. By default the title field and the next five short ones.
   */
  columns?: string[];
  /**
   * The fields that the list offers a filter for. By default the first three choice fields.
   */
  filters?: string[];
  /**
   * The list's order: fields separated by commas, with "-" before those that descend. Newest first by default, and oldest first with "$created".
   */
  sort?: string;
  /**
   * The role group that may read the records, in place of the plugin's: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * The role group that writing needs as well as "auth". On a server it is signedIn by default. One of: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  writeAuth?: string;
  /**
   * Components in place of the built-in screens.
   */
  screens?: {
    /**
     * Path of the module whose default export replaces the screen that lists the records.
     */
    list?: string;
    /**
     * Path of the module whose default export replaces the screen that shows a record.
     */
    detail?: string;
    /**
     * Path of the module whose default export replaces the screen that makes a record.
     */
    create?: string;
    /**
     * Path of the module whose default export replaces the screen that changes a record.
     */
    edit?: string;
  };
  /**
   * Dashboard cards, by key.
   */
  widgets?: {
    [k: string]: ResourceWidgetEntry;
  };
}
/**
 * How one field is shown and edited.
 */
export interface ResourceFieldEntry {
  /**
   * The kind of value. By default it follows from the schema's type, format and enum.
   */
  type?:
    | 'text'
    | 'longText'
    | 'number'
    | 'money'
    | 'boolean'
    | 'date'
    | 'choice'
    | 'tags'
    | 'email'
    | 'url'
    | 'image'
    | 'reference'
    | 'account';
  /**
   * The field's label: by default the schema's title, or else the field's name in words. A translation key, shown as it is when no language has that key.
   */
  title?: string;
  /**
   * A line beneath the field's input. A translation key, shown as it is when no language has that key.
   */
  hint?: string;
  /**
   * For the type "money": the ISO 4217 code of the amounts.
   */
  currency?: string;
  /**
   * For the type "number": false leaves out thousands separators, as years and codes need.
   */
  grouping?: boolean;
  /**
   * For the type "reference": the key of this plugin's resource whose ids the field holds.
   */
  resource?: string;
  /**
   * For the types "choice" and "tags": the title of each value of the schema's enum. Each is a translation key, shown as it is when no language has that key.
   */
  options?: {
    [k: string]: string;
  };
  /**
   * Leaves the field off the screens. The endpoints still send and take it.
   */
  hidden?: boolean;
  /**
   * Path of the module whose default export replaces the field's control in forms.
   */
  input?: string;
  /**
   * Path of the module whose default export shows the field's value in the list and on the detail screen.
   */
  display?: string;
}
/**
 * A card on a dashboard.
 */
export interface ResourceWidgetEntry {
  /**
   * "count": the number of records. "sum": the total of a field. "chart": the records grouped by a field, and by month for a date.
   */
  kind: 'count' | 'sum' | 'chart';
  /**
   * The field that a sum adds up, or that a chart groups by.
   */
  field?: string;
  /**
   * For a chart: the number or money field to add up in each group. Without it, records are counted.
   */
  sum?: string;
  /**
   * The card's heading. By default it is made of the resource's and the field's titles. A translation key, shown as it is when no language has that key.
   */
  title?: string;
  /**
   * The dashboard that shows the widget. "analytics" by default.
   */
  area?: string;
  /**
   * Width on a wide screen, in twelfths of the dashboard. 4 by default.
   */
  size?: number;
  /**
   * Position among the dashboard's widgets, lowest first. 100 by default.
   */
  order?: number;
}

/**
 * The calls of a plugin. In a schema, { "$ref": "todo" } is a stored record of the model todo, "todo.draft" a new one, and "todo.patch" an id with some changed fields.
 */
export interface EndpointsFile {
  /**
   * The schema that editors check this file against.
   */
  $schema?: string;
  /**
   * Schemas that several calls share, by the name that "$ref" uses.
   */
  schemas?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * The calls, by the name of their handler.
   */
  endpoints: {
    [k: string]: EndpointEntry;
  };
}
/**
 * One call.
 */
export interface EndpointEntry {
  /**
   * What the call does.
   */
  description?: string;
  /**
   * The HTTP method.
   */
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /**
   * The address, relative to the prefix unless it starts with "/". A ":name" parameter joins the query.
   */
  path: string;
  /**
   * The role group that may make the call: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * The JSON schema of the query parameters, as an object.
   */
  query?: {
    [k: string]: unknown;
  };
  /**
   * The JSON schema of the request body. { "format": "file" } takes the bytes of one file.
   */
  body?: {
    [k: string]: unknown;
  };
  /**
   * The JSON schema of the reply, or of one item for a list. { "format": "file" } answers with the bytes of one file.
   */
  reply?: {
    [k: string]: unknown;
  };
  /**
   * Whether the call is a paged list. It then takes limit, offset, sort and q, and sends its total in X-Total-Count.
   */
  list?: boolean;
  /**
   * The reply while the plugin has stored nothing. Core then answers without loading or seeding the plugin, which suits a call that every page makes.
   */
  untilUsed?: {
    [k: string]: unknown;
  };
}

/**
 * A Dashloom app: its plugins, brand and defaults.
 */
export interface AppConfig {
  /**
   * The schema that editors check this file against.
   */
  $schema?: string;
  /**
   * The version of this file format.
   */
  apiVersion: 1;
  /**
   * Path of a config to start from. Objects merge and arrays replace.
   */
  extends?: string;
  /**
   * Names the app's browser storage, so that two apps on one origin stay apart. Changing it hides what is stored.
   */
  id?: string;
  /**
   * The name and marks that users see.
   */
  brand?: {
    /**
     * The name in the shell and in document titles.
     */
    title?: string;
    /**
     * Path of an SVG, PNG, JPEG or WebP image.
     */
    logo?: string;
    /**
     * Path of the browser tab's icon. The logo by default.
     */
    favicon?: string;
    /**
     * What the footer shows.
     */
    footer?: {
      /**
       * A line of text, or a translation key. The title by default.
       */
      text?: string;
      /**
       * A button that leads to an outside page.
       */
      link?: {
        /**
         * A translation key. Shown as it is when no language has that key.
         */
        title: string;
        /**
         * The address that it opens.
         */
        url: string;
      };
    };
  };
  /**
   * Where "/" leads. When no enabled page has this address, or the user may not open it, home is the first page of their menu; a guest is asked to sign in.
   */
  home?: string;
  /**
   * Where an unknown address leads. Without it, core's own screen shows in place.
   */
  notFound?: string;
  /**
   * Ids of the menu items in the toolbar, until a user chooses their own.
   */
  shortcuts?: string[];
  /**
   * The folder of the site on its host, such as "/admin/".
   */
  publicPath?: string;
  /**
   * Where the API runs.
   */
  backend?: {
    /**
     * "mock" (the default) runs it in the browser, on Mirage and IndexedDB; "server" in `dashloom serve`, on SQLite or PostgreSQL; "remote" leaves it to your own API.
     */
    kind?: 'mock' | 'server' | 'remote';
    /**
     * For "remote": the address that each endpoint's path is appended to, or "/" for the site's own origin.
     */
    url?: string;
    /**
     * For "remote": whether your API streams changes at /api/core/events. False by default.
     */
    events?: boolean;
    /**
     * For "server": the origin at which users reach the app, for links in mail. publicPath is added to it.
     */
    publicUrl?: string;
    /**
     * For "server": how many proxies in front of it add to X-Forwarded-For, which rate limits then go by. True is one. None by default.
     */
    trustProxy?: boolean | number;
    /**
     * Whether visitors can make accounts of their own.
     */
    signUp?: {
      /**
       * True by default on "mock", and false elsewhere.
       */
      enabled?: boolean;
      /**
       * The roles that they get: admin by default on "mock", and user on "server", where admin is refused.
       *
       * @minItems 1
       */
      roles?: string[];
    };
    /**
     * What a request may hold.
     */
    limits?: {
      /**
       * The largest JSON body. 1048576 (1 MB) by default.
       */
      jsonBytes?: number;
      /**
       * The deepest nesting of a JSON body. 64 by default.
       */
      jsonDepth?: number;
      /**
       * The largest file. 26214400 (25 MB) by default.
       */
      fileBytes?: number;
      /**
       * For "server": the failed sign-ins that one network address gets for one account in 15 minutes. It gets five times as many in all, and an account ten times as many from everywhere. 10 by default.
       */
      signInAttempts?: number;
    };
  };
  /**
   * The interface languages, the default first: a code, or an object for more control.
   *
   * @minItems 1
   *
   * Items: A language.
   */
  languages?: (
    | string
    | {
        /**
         * The language code, which dates and numbers follow too.
         */
        code: string;
        /**
         * The name in the language menu. Its own name by default.
         */
        name?: string;
        /**
         * The writing direction. Known from the code by default.
         */
        direction?: 'ltr' | 'rtl';
      }
  )[];
  /**
   * Core's texts to add or replace, by language: the texts, or the path of a JSON file.
   */
  translations?: {
    [k: string]:
      | string
      | {
          [k: string]: unknown;
        };
  };
  /**
   * Themes to add, by name. One with a built-in name changes that theme.
   */
  themes?: {
    [k: string]: ThemeEntry;
  };
  /**
   * The settings that users start with.
   */
  settings?: SettingsChange;
  /**
   * The quick panel.
   */
  quickPanel?: {
    /**
     * False removes the panel and its toolbar button.
     */
    enabled?: boolean;
  };
  /**
   * Role groups that every "auth" may name.
   */
  roles?: {
    /**
     * The roles in the group. An empty list admits only visitors with no role.
     */
    [k: string]: string[];
  };
  /**
   * Menu entries, by id. One with the id of a built-in entry changes that entry.
   */
  navigation?: {
    [k: string]: NavigationEntry;
  };
  /**
   * The plugins, by id. One that is not listed is off.
   */
  plugins?: {
    [k: string]: PluginConfig;
  };
}
/**
 * A theme. Colours that it leaves out come from "default" or "defaultDark".
 */
export interface ThemeEntry {
  /**
   * A translation key. Shown as it is when no language has that key.
   */
  title?: string;
  /**
   * Whether the theme is light (the default) or dark.
   */
  mode?: 'light' | 'dark';
  /**
   * The accent: buttons, links, the current item.
   */
  primary?: string;
  /**
   * The page behind cards.
   */
  background?: string;
  /**
   * Cards, bars and dialogs.
   */
  paper?: string;
  /**
   * Body text.
   */
  text?: string;
  /**
   * Secondary text.
   */
  mutedText?: string;
  /**
   * Borders and dividers.
   */
  border?: string;
  /**
   * The colours of chart series, in order.
   *
   * @minItems 1
   */
  chart?: string[];
}
/**
 * How the app uses a plugin.
 */
export interface PluginConfig {
  /**
   * False leaves nothing of the plugin in the app. Its stored data is kept.
   */
  enabled?: boolean;
  /**
   * A folder, relative to this file, or an npm package. By default the project's "plugins/<id>", then the built-in plugin.
   */
  from?: string;
  /**
   * The role group that may use the plugin, in addition to what it requires itself: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
   */
  auth?: string;
  /**
   * Replaces the plugin's basePath.
   */
  basePath?: string;
  /**
   * Values for the options that the plugin declares.
   */
  options?: {
    [k: string]: unknown;
  };
  /**
   * Changes to single entries of the plugin's manifest.
   */
  overrides?: {
    /**
     * By route key.
     */
    routes?: {
      /**
       * Changes to one entry.
       */
      [k: string]: {
        /**
         * False leaves the entry out, with whatever points at it.
         */
        enabled?: boolean;
        /**
         * The role group that may use it, in addition to what the plugin requires: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
      };
    };
    /**
     * By menu key.
     */
    navigation?: {
      /**
       * Changes to one entry.
       */
      [k: string]: {
        /**
         * False leaves the entry out, with whatever points at it.
         */
        enabled?: boolean;
        /**
         * The role group that may use it, in addition to what the plugin requires: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
         */
        auth?: string;
        /**
         * Position among its siblings, lowest first. 100 by default.
         */
        order?: number;
        /**
         * The id of the group or collapse to move it into.
         */
        parent?: string;
        /**
         * The name of a Material icon, such as "check_box".
         */
        icon?: string;
      };
    };
    /**
     * By slot.
     */
    contributes?: {
      /**
       * By contribution key.
       */
      [k: string]: {
        /**
         * Changes to one entry.
         */
        [k: string]: {
          /**
           * False leaves the entry out, with whatever points at it.
           */
          enabled?: boolean;
          /**
           * The role group that may use it, in addition to what the plugin requires: admin, staff, user, developer, signedIn (any role), onlyGuest, guest (everyone), or a name from a "roles" map.
           */
          auth?: string;
          /**
           * Position among its siblings, lowest first. 100 by default.
           */
          order?: number;
          /**
           * The name of a Material icon, such as "check_box".
           */
          icon?: string;
          /**
           * The dashboard that shows the widget, such as "analytics".
           */
          area?: string;
          /**
           * Width on a wide screen, in twelfths of the dashboard.
           */
          size?: number;
        };
      };
    };
  };
  /**
   * The plugin's texts to add or replace, by language: the texts, or the path of a JSON file.
   */
  translations?: {
    [k: string]:
      | string
      | {
          [k: string]: unknown;
        };
  };
}
