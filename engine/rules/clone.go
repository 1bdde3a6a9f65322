package rules

import "reflect"

// unshare gives a copied value its own lists and maps, however deep. It leaves
// unexported fields alone: link rebuilds them. Going through JSON would take ten
// times as long, at every click in the editor.
func unshare(v reflect.Value) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); field.CanSet() {
				unshare(field)
			}
		}
	case reflect.Slice:
		if v.IsNil() {
			return
		}
		own := reflect.MakeSlice(v.Type(), v.Len(), v.Len())
		reflect.Copy(own, v)
		v.Set(own)
		for i := range v.Len() {
			unshare(v.Index(i))
		}
	case reflect.Map:
		if v.IsNil() {
			return
		}
		own := reflect.MakeMapWithSize(v.Type(), v.Len())
		for entry := v.MapRange(); entry.Next(); {
			value := reflect.New(v.Type().Elem()).Elem()
			value.SetIterValue(entry)
			unshare(value)
			own.SetMapIndex(entry.Key(), value)
		}
		v.Set(own)
	default:
	}
}
