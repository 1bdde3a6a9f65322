version: "2"

run:
  build-tags: [soak, pictures, browsers]

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocritic
    - intrange
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      dot-import-whitelist: [maragu.dev/gomponents, maragu.dev/gomponents/html, maragu.dev/gomponents/components]
    revive:
      rules:
        - name: blank-imports
        - name: context-as-argument
        - name: error-return
        - name: error-strings
        - name: exported
          arguments: [disable-stuttering-check]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
    # Data flows one way: each package may import only those of ours that it lists.
    depguard:
      rules:
        lang:
          list-mode: lax
          files: ["**/engine/lang/**", "!$test"]
          deny: &ours
            - pkg: metro2019
              desc: this import runs against the flow of data; see web/docs/architecture.md
        rules:
          list-mode: lax
          files: ["**/engine/rules/**", "!$test"]
          allow: [metro2019/engine/lang$]
          deny: *ours
        textfile:
          list-mode: lax
          files: ["**/engine/textfile/**", "!$test"]
          allow: [metro2019/engine/lang$]
          deny: *ours
        play:
          list-mode: lax
          files: ["**/engine/play/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$]
          deny: *ours
        engine:
          list-mode: lax
          files: ["**/engine/*.go", "**/engine/internal/resolve/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/internal]
          deny: *ours
        script:
          list-mode: lax
          files: ["**/engine/script/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/script]
          deny: *ours
        intake:
          list-mode: lax
          files: ["**/engine/intake/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/script, metro2019/engine/game$, metro2019/engine/textfile$, metro2019/engine/intake]
          deny: *ours
        post:
          list-mode: lax
          files: ["**/engine/post/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post]
          deny: *ours
        # No audience imports another, and those that write for players cannot ask the engine.
        post-audience:
          list-mode: lax
          files: ["**/engine/post/internal/audience/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/play$, metro2019/engine/rules$]
          deny: *ours
        post-prose:
          list-mode: lax
          files: ["**/engine/post/internal/prose/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/post/markup$, metro2019/engine/post/internal/prose$]
          deny: *ours
        post-wording:
          list-mode: lax
          files: ["**/engine/post/internal/wording/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post/markup$, metro2019/engine/post/internal/prose$]
          deny: *ours
        post-rulebook:
          list-mode: lax
          files: ["**/engine/post/internal/rulebook/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post/markup$, metro2019/engine/post/internal/prose$, metro2019/engine/post/internal/wording$]
          deny: *ours
        post-theme:
          list-mode: lax
          files: ["**/engine/post/theme/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/post/markup$]
          deny: *ours
        post-styled:
          list-mode: lax
          files: ["**/engine/post/internal/styled/**", "!$test"]
          allow: [metro2019/engine/rules$, metro2019/engine/post/markup$, metro2019/engine/post/theme$, metro2019/engine/post/internal/prose$, metro2019/engine/post/internal/wording$, metro2019/engine/post/internal/rulebook$]
          deny: *ours
        post-public:
          list-mode: lax
          files: ["**/engine/post/internal/public/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post/markup$, metro2019/engine/post/internal/audience$, metro2019/engine/post/internal/prose$, metro2019/engine/post/internal/wording$, metro2019/engine/post/internal/rulebook$, metro2019/engine/post/internal/styled$, metro2019/engine/post/theme$]
          deny: *ours
        post-private:
          list-mode: lax
          files: ["**/engine/post/internal/private/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post/markup$, metro2019/engine/post/internal/audience$, metro2019/engine/post/internal/prose$, metro2019/engine/post/internal/wording$, metro2019/engine/post/internal/rulebook$, metro2019/engine/post/internal/styled$, metro2019/engine/post/theme$]
          deny: *ours
        post-trace:
          list-mode: lax
          files: ["**/engine/post/internal/trace/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/post/markup$, metro2019/engine/post/internal/audience$, metro2019/engine/post/internal/prose$, metro2019/engine/post/internal/wording$]
          deny: *ours
        game:
          list-mode: lax
          files: ["**/engine/game/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/script, metro2019/engine/game, metro2019/engine/post/markup$]
          deny: *ours
        whatif:
          list-mode: lax
          files: ["**/engine/whatif/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/script]
          deny: *ours
        sim:
          list-mode: lax
          files: ["**/engine/sim/**", "!$test"]
          allow: [metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/internal/resolve$, metro2019/engine/sim]
          deny: *ours
        command:
          list-mode: lax
          files: ["**/engine/cmd/**", "!$test"]
          allow: [metro2019/engine]
          deny: *ours
        host:
          list-mode: lax
          files: ["**/app/internal/host/**", "**/app/internal/browser/**", "!$test"]
          allow: [metro2019/app/internal/host$, metro2019/app/internal/browser$]
          deny: *ours
        store:
          list-mode: lax
          files: ["**/app/internal/store/**", "!$test"]
          allow: [metro2019/app/internal/host$, metro2019/engine$, metro2019/engine/lang$, metro2019/engine/rules$, metro2019/engine/play$, metro2019/engine/game]
          deny: *ours
        ruleedit:
          list-mode: lax
          files: ["**/app/internal/ruleedit/**", "!$test"]
          allow: [metro2019/engine/lang$, metro2019/engine/rules$]
          deny: *ours
        inbox:
          list-mode: lax
          files: ["**/app/internal/inbox/**", "**/app/internal/roster/**", "!$test"]
          allow: [metro2019/engine]
          deny: *ours
        session:
          list-mode: lax
          files: ["**/app/internal/session/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/inbox$, metro2019/app/internal/store$]
          deny: *ours
        rulesets:
          list-mode: lax
          files: ["**/app/internal/rulesets/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/ruleedit$, metro2019/app/internal/session$]
          deny: *ours
        ui:
          list-mode: lax
          files: ["**/app/internal/ui/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/inbox$, metro2019/app/internal/roster$, metro2019/app/internal/ruleedit$, metro2019/app/internal/rulesets$, metro2019/app/internal/session$, metro2019/app/internal/store$]
          deny: *ours
        panel:
          list-mode: lax
          files: ["**/app/internal/panel/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/inbox$, metro2019/app/internal/roster$, metro2019/app/internal/ruleedit$, metro2019/app/internal/rulesets$, metro2019/app/internal/session$, metro2019/app/internal/store$, metro2019/app/internal/ui$]
          deny: *ours
        # No screen imports another: what two of them show is a panel.
        screen:
          list-mode: lax
          files: ["**/app/internal/screen/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/inbox$, metro2019/app/internal/roster$, metro2019/app/internal/ruleedit$, metro2019/app/internal/rulesets$, metro2019/app/internal/session$, metro2019/app/internal/store$, metro2019/app/internal/ui$, metro2019/app/internal/panel/]
          deny: *ours
        shell:
          list-mode: lax
          files: ["**/app/internal/shell/**", "!$test"]
          allow: [metro2019/engine, metro2019/app/internal/host$, metro2019/app/internal/inbox$, metro2019/app/internal/roster$, metro2019/app/internal/ruleedit$, metro2019/app/internal/rulesets$, metro2019/app/internal/session$, metro2019/app/internal/store$, metro2019/app/internal/ui$, metro2019/app/internal/panel/, metro2019/app/internal/screen/]
          deny: *ours
        screens-in-shell:
          files: ["**/app/**", "!**/app/internal/shell/**", "!$test"]
          deny:
            - pkg: metro2019/app/internal/screen
              desc: only app/internal/shell knows the screens
        no-html:
          files: ["**/engine/**", "**/app/internal/{inbox,roster,ruleedit,rulesets,session,store}/**"]
          deny:
            - pkg: maragu.dev/gomponents
              desc: HTML is written only in ui, panels, screens and the shell
        native:
          files: ["$all", "!**/app/internal/browser/**"]
          deny:
            - pkg: syscall/js
              desc: only app/internal/browser reaches the browser
        small:
          files: ["**/app/**", "**/engine/**", "!**/engine/cmd/**", "!$test"]
          deny:
            - { pkg: regexp, desc: adds 146 kB to the download }
            - { pkg: net/http, desc: adds 1.9 MB to the download }
            - { pkg: text/template, desc: adds 525 kB to the download }
            - { pkg: html/template, desc: adds text/template to the download }
            - { pkg: time/tzdata, desc: adds 146 kB to the download }
  exclusions:
    presets: [std-error-handling]
    rules:
      # Nothing under internal/ is promised, and a method there may be documented by its interface.
      - path: /internal/
        linters: [revive]
        text: "^exported:"

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
